import { kindIn, statesIn } from '../../../sim/frame.ts';
import { GroundMarks } from '../../../view/ground-marks.ts';
import type { Picture } from '../../../view/picture.ts';
import type { Layer } from '../../../view/scene-view.ts';
import { tankMachine } from '../machine.ts';

// A ring has the colour of the state that it leads to.
const { Patrolling, Chasing, Attacking } = tankMachine.chart.states;
/** Rings for every tank are drawn only up to this many tanks. */
const MOST_RINGS = 40;

export const OVERLAYS = {
  rings: { label: 'Range rings', on: true },
  allRings: { label: 'Rings for all', on: false },
  route: { label: 'Route and target', on: true },
};

export function overlays(): Layer {
  const marks = new GroundMarks(0.3);

  function drawRanges(picture: Picture, id: number, width: number): void {
    const { sightRange, attackRange, leaveMargin, pilotRange } = picture.tuningOf(id);
    const [x, z] = [picture.x(id), picture.z(id)];
    if (kindIn(picture.frame, id)!.base === 'player') return marks.ring(x, z, pilotRange, width, '#f59ac2');
    for (const [range, { color }] of [
      [sightRange, Chasing],
      [attackRange, Attacking],
    ] as const) {
      marks.ring(x, z, range, width, color!);
      if (id !== picture.selected) continue;
      marks.disc(x, z, range, color!);
      if (leaveMargin > 0) marks.ring(x, z, range + leaveMargin, width * 0.6, color!, true);
    }
  }

  function drawRoute(picture: Picture, id: number, width: number): void {
    const { target, goalX, goalZ } = picture.frame.channels;
    const [x, z] = [picture.x(id), picture.z(id)];
    if (statesIn(picture.frame, id).some((path) => /Patrolling|Roaming/.test(path))) {
      marks.dashedLine(x, z, goalX[id], goalZ[id], width, '#ffffff');
      marks.ring(goalX[id], goalZ[id], picture.tuningOf(id).waypointRadius, width * 0.7, Patrolling.color!, true);
    } else if (target[id] >= 0) {
      marks.dashedLine(x, z, picture.x(target[id]), picture.z(target[id]), width, picture.stateColor(id));
    }
  }

  return {
    object: marks,
    draw(picture) {
      const { frame, selected, overlays: shown } = picture;
      const widthAt = (id: number): number => 2 / (picture.lens.pixelsPerUnit(picture.x(id), picture.z(id), 1e3) || 1);
      if (shown.allRings && picture.tuning.tankCount <= MOST_RINGS) {
        picture.each(
          'tank',
          (id) => id !== selected && frame.channels.health[id] > 0 && drawRanges(picture, id, widthAt(id) / 2),
        );
      }
      if (kindIn(frame, selected)?.machine === undefined || frame.channels.health[selected] <= 0) return;
      if (shown.rings) drawRanges(picture, selected, widthAt(selected));
      if (shown.route) drawRoute(picture, selected, widthAt(selected));
    },
  };
}
