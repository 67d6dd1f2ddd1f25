import { Group } from 'three';
import { GroundMarks } from '../../../view/ground-marks.ts';
import { MessageArcs } from '../../../view/message-arcs.ts';
import { PALETTE } from '../../../view/palette.ts';
import { Particles, type Burst } from '../../../view/particles.ts';
import type { Picture } from '../../../view/picture.ts';
import type { Layer } from '../../../view/scene-view.ts';
import type { Extras } from '../index.ts';
import { FLOOR } from './scenery.ts';

const SHOUT_COLOR = '#ffb52e';
const SHOUT_SECONDS = 0.7;
const RIPPLE_SECONDS = 0.6;
const GOLD = ['#fff6c0', PALETTE.gold] as const;
const FALL: Burst = { count: 8, seconds: 1, size: 0.3, spread: 1.2, rise: 0.2, colors: [PALETTE.white, PALETTE.stone] };

// prettier-ignore
const BURSTS: Readonly<Record<string, Burst>> = {
  hit: { count: 9, seconds: 0.4, size: 0.12, spread: 1.2, rise: 1.6, fall: 1.6, colors: ['#ffffff', PALETTE.fire], glow: true },
  grab: { count: 12, seconds: 0.9, size: 0.1, spread: 1.2, rise: 2, colors: GOLD, glow: true },
  theft: { count: 40, seconds: 1.8, size: 0.14, spread: 3, rise: 14, fall: 13, colors: GOLD, glow: true },
  catch: FALL,
  death: FALL,
  respawn: { ...FALL, rise: 1.6, spread: 0.8 },
};
const DUST: Burst = {
  count: 1,
  seconds: 0.45,
  size: 0.2,
  spread: 0.25,
  rise: 0.4,
  colors: [PALETTE.stoneLight, PALETTE.stone],
};
/** Anyone faster than this, in metres a second, raises dust. */
const DUSTY = 3.2;

export function effects(): Layer {
  const particles = new Particles();
  const marks = new GroundMarks(2.5 * FLOOR);
  const arcs = new MessageArcs(0.24, SHOUT_COLOR);

  /** A ring that spreads to `range` and thins as it goes. `share` runs from 0 to 1. */
  function ripple(picture: Picture, x: number, z: number, range: number, share: number, color: string): void {
    const pixels = picture.lens.pixelsPerUnit(x, z, range);
    if (pixels && range && share > 0 && share < 1)
      marks.ring(x, z, range * Math.sqrt(share), (3.5 * (1 - share)) / pixels, color);
  }

  function drawFootfalls(picture: Picture, id: number): void {
    const { speed, running } = picture.frame.channels;
    const [x, z] = [picture.x(id), picture.z(id)];
    if (running[id])
      ripple(picture, x, z, picture.tuning.hearingRange, (picture.seconds / RIPPLE_SECONDS) % 1, '#ffffff');
    for (let puff = 0; speed[id] > DUSTY && puff < 3; puff++) {
      const rounds = picture.seconds / DUST.seconds + puff / 3;
      const age = (rounds % 1) * DUST.seconds;
      const behind = 0.2 + 0.6 * speed[id] * age;
      particles.burst(
        DUST,
        x - picture.headingX(id) * behind,
        0.1,
        z - picture.headingZ(id) * behind,
        age,
        3 * Math.floor(rounds) + puff,
      );
    }
  }

  return {
    object: new Group().add(particles, marks, arcs),
    draw(picture) {
      const { events, overlays, frame } = picture;
      for (const { type, tick, x, y, z, value = 0 } of events) {
        const age = picture.since(tick);
        if (BURSTS[type]) particles.burst(BURSTS[type], x, y, z, age, tick);
        else if (type === 'shout' && overlays.messages) ripple(picture, x, z, value, age / SHOUT_SECONDS, SHOUT_COLOR);
      }
      if (overlays.messages) arcs.draw(picture, (frame.extras as Extras).messages);
      for (const kind of ['guard', 'thief']) picture.each(kind, (id) => drawFootfalls(picture, id));
    },
  };
}
