// Of navcat, only generation, findNearestPoly, findPath and raycast are used. They need + - * / and sqrt alone, but for
// one cosine that sorts slopes, which cannot matter where every face is level. Its crowd, moveAlongSurface and
// findSmoothPath use maths that differs between engines.
import {
  createFindNearestPolyResult,
  DEFAULT_QUERY_FILTER,
  findNearestPoly,
  findPath,
  getNodeByRef,
  raycast,
  type NavMesh,
} from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import { hashOf } from '../../core/hash.ts';
import { InputError } from '../../core/input-error.ts';
import type { Area, Point } from '../../core/plane.ts';

export interface Level {
  bounds: Area;
  walls: readonly Area[];
}

/** How many of the latest levels keep their mesh. */
const KEPT_MESHES = 4;
const meshes = new Map<string, Navmesh>();

/** The mesh that keeps `clearance` from a level's walls and edge. Runs and views of an equal level share one. */
export function navmeshOf({ bounds, walls }: Level, clearance: number): Navmesh {
  const key = hashOf([bounds, walls, clearance]);
  const mesh = meshes.get(key) ?? new Navmesh({ bounds, walls }, clearance);
  meshes.delete(key);
  meshes.set(key, mesh);
  if (meshes.size > KEPT_MESHES) meshes.delete(meshes.keys().next().value!);
  return mesh;
}

/** Where the middle of a body may be, on level ground. It never changes. */
export class Navmesh {
  /** Convex, each as its corners in order. */
  readonly polygons: readonly (readonly Point[])[];
  private readonly mesh: NavMesh;
  private readonly refs: number[];
  private readonly nearest = createFindNearestPolyResult();

  constructor(
    level: Level,
    private readonly clearance: number,
  ) {
    this.mesh = generate(level, clearance);
    const [{ polys, vertices, polyNodes }] = Object.values(this.mesh.tiles);
    if (!polys.length) throw new InputError(`This level has no ground that is ${clearance} clear of every wall.`);
    this.polygons = polys.map((poly) => poly.vertices.map((at) => ({ x: vertices[3 * at], z: vertices[3 * at + 2] })));
    this.refs = polyNodes.map((node) => this.mesh.nodes[node].ref);
  }

  /** Moves `spot` to the nearest place on the mesh, and returns its polygon. A right `guess` at that saves the search. */
  snap(spot: Point, guess = 0): number {
    if (!Number.isFinite(spot.x + spot.z)) throw new InputError(`(${spot.x}, ${spot.z}) is not a place.`);
    if (contains(this.polygons[guess], spot)) return guess;
    for (let reach = this.clearance / 2; ; reach *= 4) {
      const extent: [number, number, number] = [reach, this.clearance, reach];
      const found = findNearestPoly(this.nearest, this.mesh, [spot.x, 0, spot.z], extent, DEFAULT_QUERY_FILTER);
      const [x, , z] = found.position;
      // A polygon whose box is in reach may itself be further off than one whose box is not.
      if (!found.success || Math.abs(x - spot.x) + Math.abs(z - spot.z) > reach) continue;
      spot.x = x;
      spot.z = z;
      return getNodeByRef(this.mesh, found.nodeRef).polyIndex;
    }
  }

  /** The corners of the way from a spot on the mesh to as near `goal` as it leads. The start is left out. */
  path(from: Point, goal: Point): Point[] {
    const end = { ...goal };
    this.snap(end);
    const extent: [number, number, number] = [this.clearance, this.clearance, this.clearance];
    const { path } = findPath(this.mesh, [from.x, 0, from.z], [end.x, 0, end.z], extent, DEFAULT_QUERY_FILTER);
    return path.length > 1 ? path.slice(1).map(({ position: [x, , z] }) => ({ x, z })) : [{ ...from }];
  }

  /** Whether the straight line from a spot in this polygon to (x, z) stays on the mesh. */
  isStraight(from: Point, polygon: number, x: number, z: number): boolean {
    return raycast(this.mesh, this.refs[polygon], [from.x, 0, from.z], [x, 0, z], DEFAULT_QUERY_FILTER).t >= 1 - 1e-6;
  }
}

function contains(polygon: readonly Point[], { x, z }: Point): boolean {
  for (let index = 0, from = polygon[polygon.length - 1]; index < polygon.length; from = polygon[index++]) {
    const to = polygon[index];
    if ((to.x - from.x) * (z - from.z) > (to.z - from.z) * (x - from.x)) return false;
  }
  return true;
}

/** Each wall goes in as a ceiling too low to walk under, so that no island is left inside or on top of it. */
function generate({ bounds, walls }: Level, clearance: number): NavMesh {
  const cell = clearance / 2;
  // A hair smaller, so that a wall that ends on a cell's edge does not claim the next cell too.
  const hair = cell / 100;
  const corners = ({ minX, minZ, maxX, maxZ }: Area, y: number, inset: number): number[] => {
    const [west, north, east, south] = [minX + inset, minZ + inset, maxX - inset, maxZ - inset];
    return [west, y, north, west, y, south, east, y, south, east, y, north];
  };
  const positions = [...corners(bounds, 0, 0), ...walls.flatMap((wall) => corners(wall, clearance, hair))];
  const downward = walls.flatMap((_, wall) => [0, 2, 1, 0, 3, 2].map((corner) => 4 * (wall + 1) + corner));
  return generateSoloNavMesh(
    { positions, indices: [0, 1, 2, 0, 2, 3, ...downward] },
    {
      cellSize: cell,
      cellHeight: clearance / 10,
      walkableRadiusVoxels: 2,
      walkableRadiusWorld: clearance,
      walkableClimbVoxels: 2,
      walkableClimbWorld: clearance / 5,
      walkableHeightVoxels: 20,
      walkableHeightWorld: 2 * clearance,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 400,
      maxSimplificationError: 0.9,
      maxEdgeLength: 32,
      maxVerticesPerPoly: 6,
      // Level ground needs no samples of its height, but at 0 navcat never ends.
      detailSampleDistance: 1000 * clearance,
      detailSampleMaxError: clearance,
    },
  ).navMesh;
}
