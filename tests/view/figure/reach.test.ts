import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { held } from '../../../src/view/figure/move.ts';
import { bendArm } from '../../../src/view/figure/reach.ts';
import { BONE_LENGTH, JOINTS, offsetsOf, placeBones, POSTURE_LENGTH } from '../../../src/view/figure/skeleton.ts';

test('a hand goes to any point in reach, and toward one beyond it, however the body is bent', () => {
  const metres = fc.integer({ min: -60, max: 60 }).map((centimetres) => centimetres / 100);
  const degrees = fc.integer({ min: -50, max: 50 });
  const property = fc.property(
    fc.constantFrom('L', 'R'),
    fc.tuple(metres, metres, metres).filter(([, y, z]) => Math.hypot(y, z) > 0.1),
    fc.tuple(degrees, degrees, degrees),
    (side, fromShoulder, chest) => {
      const [posture, bones] = [new Float32Array(POSTURE_LENGTH), new Float32Array(JOINTS.length * BONE_LENGTH)];
      const offsets = offsetsOf();
      const placeOf = (joint) => {
        placeBones(posture, offsets, bones);
        return new Vector3(...[3, 7, 11].map((at) => bones[JOINTS.indexOf(joint) * BONE_LENGTH + at]));
      };
      held({ chest, shift: [0.1, -0.2, 0] }).apply(posture, 0);
      const target = placeOf(`arm${side}`).add(new Vector3(...fromShoulder));
      bendArm(posture, offsets, bones, side, target, 0.5);
      expect(placeOf(`hand${side}`).distanceTo(target)).toBeCloseTo(Math.max(0, Math.hypot(...fromShoulder) - 0.56), 3);
    },
  );
  fc.assert(property, { seed: 4 });
});
