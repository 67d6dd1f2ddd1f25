import type { Area } from '../core/plane.ts';
import { kindIn } from '../sim/frame.ts';
import type { Layout } from '../sim/scenario.ts';
import type { CameraRig } from './camera-rig.ts';
import type { Picture } from './picture.ts';
import type { SceneView, Viewpoint } from './scene-view.ts';

const STANDARD_CAMERAS = ['Orbit', 'Follow', 'Top'];
/** In radians below the horizontal. Straight down would leave the orbit controls with no sense of north. */
const PITCH = { orbit: 0.88, follow: 0.72, top: Math.PI / 2 - 0.001 };
/** The follow camera frames this many of the agent's radii to each side; the orbit camera opens on at most so many. */
const RADII = { follow: 13, orbit: 70 };

export function camerasOf(view: SceneView): string[] {
  return [...Object.keys(view.cameras ?? {}), ...STANDARD_CAMERAS];
}

/** Moves the camera as the chosen mode asks, until a person takes hold of it. */
export class Director {
  private mode: string | undefined;

  constructor(
    private readonly rig: CameraRig,
    private readonly view: SceneView,
    private readonly layout: Layout,
  ) {}

  direct(mode: string, picture: Picture, seconds: number): void {
    const { rig } = this;
    const glide = this.mode === undefined ? Infinity : seconds;
    if (mode !== this.mode) rig.handled = false;
    this.mode = mode;
    rig.controls.enableRotate = mode !== 'Top';
    const subject = picture.frame.driven ?? picture.selected;
    const steersSmall = mode === 'Orbit' && picture.frame.driven !== undefined && rig.isCramped;
    const follows = (mode === 'Follow' || steersSmall) && kindIn(picture.frame, subject) !== undefined;
    if (!rig.handled) rig.approach(this.viewpoint(mode, picture, follows ? subject : undefined), glide);
    else if (follows) rig.track(picture.x(subject), picture.z(subject), glide);
  }

  private viewpoint(mode: string, picture: Picture, subject: number | undefined): Viewpoint {
    const { rig, layout } = this;
    const own = this.view.cameras?.[mode];
    if (own) return own(picture, layout, (area, pitch) => rig.framing(area, pitch));
    if (mode === 'Top') return rig.framing(layout.bounds, PITCH.top);
    const radius = picture.frame.legend.kinds.find((kind) => kind.machine !== undefined)?.radius ?? Infinity;
    if (subject !== undefined)
      return rig.framing(around(picture.x(subject), picture.z(subject), RADII.follow * radius), PITCH.follow);
    const { minX, minZ, maxX, maxZ } = layout.bounds;
    const middle = around((minX + maxX) / 2, (minZ + maxZ) / 2, RADII.orbit * radius);
    return rig.framing(middle.minX > minX ? middle : layout.bounds, PITCH.orbit);
  }
}

function around(x: number, z: number, reach: number): Area {
  return { minX: x - reach, minZ: z - reach, maxX: x + reach, maxZ: z + reach };
}
