import type { Layout } from '../../../sim/scenario.ts';
import type { Picture } from '../../../view/picture.ts';
import type { Framing, SceneView, Viewpoint } from '../../../view/scene-view.ts';
import { actors } from './actors.ts';
import { crowd } from './crowd.ts';
import { hoop } from './hoop.ts';
import { overlays, OVERLAYS } from './overlays.ts';
import { playersIn } from './reading.ts';
import { scenery } from './scenery.ts';
import { scoreboard } from './scoreboard.tsx';

/** In radians below the horizontal. */
const PITCH = 0.52;
/** The picture always holds this much floor; it reaches past the end line to take in the board and a shot's arc. */
const LEAST = { minX: -6.2, maxX: 6.2, minZ: -9, maxZ: 10 };
const MARGIN = 1.3;

/** From the stand behind the top of the arc. It pans and widens just enough to keep every player in the picture. */
function broadcast(picture: Picture, _: Layout, framing: Framing): Viewpoint {
  const xs = playersIn(picture).map((id) => picture.x(id));
  const minX = Math.min(LEAST.minX, Math.min(...xs) - MARGIN);
  const maxX = Math.max(LEAST.maxX, Math.max(...xs) + MARGIN);
  const { position, target } = framing({ ...LEAST, minX, maxX }, PITCH);
  // The same line of sight, but turning about the middle of the court.
  const nearer = 3;
  const lift = nearer * Math.tan(PITCH);
  return {
    position: [position[0], position[1] + lift, position[2] + nearer],
    target: [target[0], lift, target[2] + nearer],
  };
}

export default {
  scenery,
  actors,
  extras: () => [hoop(), crowd(), overlays()],
  overlays: OVERLAYS,
  cameras: { Broadcast: broadcast },
  bar: ({ frame }, id) => frame.channels.stamina[id] / 100,
  hud: scoreboard,
} satisfies SceneView;
