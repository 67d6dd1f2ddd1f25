import { BoxGeometry, Group, Mesh, MeshLambertMaterial, Object3D, TorusGeometry, Vector3 } from 'three';
import { flatMaterial, Instances } from '../../../view/instances.ts';
import { Model } from '../../../view/model.ts';
import { colorOf, PALETTE } from '../../../view/palette.ts';
import type { Picture } from '../../../view/picture.ts';
import type { Layer } from '../../../view/scene-view.ts';
import { BALL_RADIUS, BOARD, BOUNDS, RIM } from '../court.ts';
import { ballIn, gameIn, latest } from './reading.ts';
import { segmentsOf } from './segments.ts';

const { ink, white } = PALETTE;
const RIM_COLOR = '#f2592b';
const BOARD_Y = BOARD.bottom + BOARD.height / 2;
const BOARD_Z = BOARD.faceZ - BOARD.thickness / 2;
const POST_Z = BOUNDS.minZ - 0.45;
const CLOCK = { y: BOARD.bottom + BOARD.height + 0.36, z: BOARD_Z - 0.1, unit: 0.17 };
/** The net's radius at each row of knots, from the ring down, and the drop from row to row. */
const NET = { radii: [0.225, 0.185, 0.145, 0.12, 0.115, 0.12], drop: 0.09, knots: 12 };

const strand = new Object3D();
const UP = new Vector3(0, 1, 0);

/** The stand, the glass board, the ring, the net, and the shot clock on top. */
export function hoop(): Layer {
  const glass = new Mesh(
    new BoxGeometry(BOARD.width, BOARD.height, BOARD.thickness).translate(0, BOARD_Y, BOARD_Z),
    new MeshLambertMaterial({ color: '#cfeaff', transparent: true, opacity: 0.5, depthWrite: false }),
  );
  const ring = new Model()
    .add(new TorusGeometry(RIM.innerRadius + 0.016, 0.018, 6, 24), {
      color: RIM_COLOR,
      turn: [Math.PI / 2, 0, 0],
      at: [0, 0, -BOARD.faceZ],
    })
    .box([0.14, 0.1, 0.15], { color: RIM_COLOR, at: [0, -0.04, 0.07] })
    .mesh();
  ring.position.set(0, RIM.height, BOARD.faceZ);
  const cords = new Instances(new BoxGeometry(0.013, 1, 0.013).translate(0, 0.5, 0), flatMaterial());
  const lamps = new Instances(new BoxGeometry(1, 1, 0.02), flatMaterial());

  function drawNet(picture: Picture, dip: number): void {
    const ball = ballIn(picture);
    const swish = latest(picture, 'swish', 'rim');
    const force = !swish ? 0 : (swish.type === 'swish' ? 1 : 0.3) * Math.exp(-2.6 * swish.age);
    const swing = force * Math.sin(11 * (swish?.age ?? 0));
    const rows = NET.radii.map((radius, row) => {
      const depth = row / (NET.radii.length - 1);
      const y = RIM.height - row * NET.drop * (1 + 0.4 * swing) - dip * -BOARD.faceZ;
      // A ball in the net pulls the cords near it round itself.
      const hug =
        row && Math.hypot(ball.x, ball.z) < RIM.innerRadius ? Math.max(0, 1 - Math.abs(ball.y - y) / 0.22) : 0;
      const x = ball.x * hug + depth * depth * (0.09 * swing + 0.008 * Math.sin(1.7 * picture.seconds));
      const z = ball.z * hug - depth * depth * 0.07 * force * Math.sin(8 * (swish?.age ?? 0));
      const width = Math.max(radius * (1 - 0.2 * swing * depth), hug * (BALL_RADIUS + 0.035));
      return Array.from({ length: NET.knots }, (_, knot) => {
        const angle = (2 * Math.PI * (knot + row / 2)) / NET.knots;
        return new Vector3(x + width * Math.sin(angle), y, z + width * Math.cos(angle));
      });
    });
    rows.slice(1).forEach((knots, above) =>
      knots.forEach((from, knot) => {
        for (const to of [rows[above][knot], rows[above][(knot + 1) % NET.knots]]) {
          const way = to.clone().sub(from);
          strand.position.copy(from);
          strand.scale.set(1, way.length(), 1);
          strand.quaternion.setFromUnitVectors(UP, way.normalize());
          strand.updateMatrix();
          cords.putMatrix(strand.matrix, colorOf(white));
        }
      }),
    );
  }

  function drawClock(seconds: number): void {
    const { y, z, unit } = CLOCK;
    const color = colorOf(seconds <= 3 ? '#ff4b3a' : '#ffc23d');
    [...String(seconds).padStart(2, '0')].forEach((digit, place) => {
      for (const bar of segmentsOf(Number(digit))) {
        strand.position.set((bar.x + 1.7 * (place - 0.5)) * unit, y + bar.y * unit, z + 0.1);
        strand.scale.set((bar.upright ? 0.26 : 1) * unit, (bar.upright ? 1 : 0.26) * unit, 1);
        strand.quaternion.identity();
        strand.updateMatrix();
        lamps.putMatrix(strand.matrix, color);
      }
    });
  }

  return {
    object: new Group().add(stand(), glass, ring, cords, lamps),
    draw(picture) {
      const blow = latest(picture, 'dunk', 'rim');
      const force = !blow ? 0 : (blow.type === 'dunk' ? 0.3 : 0.012 * blow.value!) * Math.exp(-5 * blow.age);
      ring.rotation.x = force * Math.sin(24 * (blow?.age ?? 0));
      drawNet(picture, ring.rotation.x);
      const { shotClock } = gameIn(picture);
      if (shotClock !== null) drawClock(Math.ceil(shotClock - 1e-6));
    },
  };
}

// prettier-ignore
function stand(): Mesh {
  const model = new Model()
    .box([1.1, 0.9, 0.8], { color: ink, at: [0, 0.45, POST_Z - 0.1] }, [0.8, 0.8])
    .box([0.42, 1.3, 0.42], { color: '#33507e', at: [0, 1.5, POST_Z] })
    .box([0.2, 1.4, 0.2], { color: ink, at: [0, 2.75, POST_Z] })
    .box([0.18, 0.18, BOARD_Z - POST_Z], { color: ink, at: [0, 3.38, (BOARD_Z + POST_Z) / 2 - 0.05] })
    .box([0.1, 0.1, 1.9], { color: ink, at: [0, 2.82, POST_Z + 0.8], turn: [-0.6, 0, 0] })
    .box([0.06, 0.8, 0.06], { color: ink, at: [0, 3.75, CLOCK.z] })
    .box([0.74, 0.56, 0.16], { color: '#181b22', at: [0, CLOCK.y, CLOCK.z] });
  // The board's edge, and the 59 × 45 cm box whose foot is level with the ring.
  for (const [width, height, y] of [[BOARD.width, BOARD.height, BOARD_Y], [0.59, 0.45, RIM.height + 0.175]]) {
    for (const side of [-1, 1]) {
      model.box([width, 0.05, 0.06], { color: white, at: [0, y + (side * (height - 0.05)) / 2, BOARD_Z] });
      model.box([0.05, height, 0.06], { color: white, at: [(side * (width - 0.05)) / 2, y, BOARD_Z] });
    }
  }
  return model.mesh();
}
