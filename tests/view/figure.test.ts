import { Euler, InstancedMesh, Matrix4, Object3D, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Figures } from '../../src/view/figure/figures.ts';
import { held, mirrored, Move } from '../../src/view/figure/move.ts';
import { MOVES } from '../../src/view/figure/moves.ts';
import { OUTFITS } from '../../src/view/figure/outfits.ts';
import { JOINTS, SKELETON } from '../../src/view/figure/skeleton.ts';
import { MountedLayer } from '../../src/view/mounted-layer.ts';
import type { Picture } from '../../src/view/picture.ts';

const REST = held({ ...Object.fromEntries(JOINTS.map((joint) => [joint, [0]])), shift: [0, 0, 0] });
const figures = new Figures(OUTFITS);

/** Everyone at the origin, facing +z unless told otherwise. */
function pictureOf({ seconds = 0, heading = [0, 1], size = 1, pixels = 50 } = {}) {
  const zero = () => 0;
  const frame = { pose: { size: new Float32Array(2000).fill(size) } };
  const lens = { pixelsPerUnit: () => pixels };
  return {
    seconds,
    frame,
    lens,
    x: zero,
    y: zero,
    z: zero,
    headingX: () => heading[0],
    headingZ: () => heading[1],
  } as unknown as Picture;
}

const standing = (options = {}, speed = 0) => figures.begin(pictureOf(options), 0, 'swordsman', speed)!;
const posed = (pose, options = {}) => standing(options).play(REST, 0).play(held(pose), 0);
const rounded = (point) => point.toArray().map((value) => Math.round(value * 1000) / 1000 + 0);

test('a hand is where the joints, the heading and the size put it', () => {
  expect(rounded(posed({}).pointOn('handR'))).toEqual([-0.28, 0.73, 0]);
  expect(rounded(posed({ armR: [90] }).pointOn('handR'))).toEqual([-0.28, 1.29, 0.56]);
  expect(rounded(posed({ armR: [90] }, { heading: [1, 0], size: 2 }).pointOn('handR'))).toEqual([1.12, 2.58, 0.56]);
});

test("joints turn as three's own matrices do", () => {
  const figure = posed({ chest: [20, 30, -10], armL: [40, -25, 35] });
  const joint = (name, x, y, z) =>
    new Matrix4()
      .makeRotationFromEuler(new Euler((x * Math.PI) / 180, (y * Math.PI) / 180, (z * Math.PI) / 180, 'YXZ'))
      .setPosition(new Vector3(...SKELETON[name][1]));
  const arm = joint('hips', 0, 0, 0)
    .multiply(joint('chest', 20, 30, 10))
    .multiply(joint('armL', -40, -25, 35));
  expect(rounded(figure.pointOn('armL', [1, 2, 3]))).toEqual(rounded(new Vector3(1, 2, 3).applyMatrix4(arm)));
});

test('a mirrored pose puts the other hand in the mirrored place', () => {
  const pose = { shift: [0.1, 0, 0.2], chest: [10, 30, 5], armL: [70, 20, 40], forearmL: [30] } as const;
  const [x, y, z] = rounded(posed(pose).pointOn('handL'));
  expect(rounded(posed(mirrored(pose)).pointOn('handR'))).toEqual([-x, y, z]);
});

test('a move leaves alone the joints that it does not name, and fades out to what lies under it', () => {
  const wave = new Move([
    [0, {}],
    [1, { armR: [180] }],
    [2, {}],
  ]);
  const at = (seconds, joint) => rounded(standing({}, 2).play(wave, seconds).pointOn(joint));
  expect(at(1, 'shinL')).toEqual(at(0, 'shinL'));
  expect(at(1, 'handR')[1]).toBeGreaterThan(at(0, 'handR')[1] + 0.5);
  expect(at(5, 'handR')).toEqual(at(0, 'handR'));
});

test('he strides further as he goes faster, and ends a fall on the ground', () => {
  const strideAt = (speed) => {
    const knees = Array.from({ length: 30 }, (_, step) => standing({ seconds: step / 30 }, speed).pointOn('shinL').z);
    return Math.max(...knees) - Math.min(...knees);
  };
  expect(strideAt(0)).toBeLessThan(0.05);
  expect(strideAt(1.8)).toBeGreaterThan(0.25);
  expect(strideAt(4)).toBeGreaterThan(strideAt(1.8) + 0.1);
  expect(standing().play(MOVES.fall, 9).pointOn('head').y).toBeLessThan(0.25);
});

test('2,000 figures take one draw call for each outfit, and have under half the triangles from afar', () => {
  const outfits = ['swordsman', 'archer', 'healer'] as const;
  const draw = (picture) => {
    for (let id = 0; id < 2000; id++) figures.begin(picture, id, outfits[id % 3])?.draw('#ff0000');
  };
  const layer = new MountedLayer({ object: figures, draw }, new Object3D());
  const drawnAt = (pixels) => {
    const meshes: InstancedMesh[] = [];
    layer.draw(pictureOf({ pixels }));
    figures.traverseVisible((object) => object instanceof InstancedMesh && meshes.push(object));
    const triangles = meshes.reduce((sum, mesh) => sum + (mesh.count * mesh.geometry.attributes.position.count) / 3, 0);
    return { calls: meshes.length, copies: meshes.reduce((sum, { count }) => sum + count, 0), triangles };
  };
  const [near, far] = [drawnAt(50), drawnAt(5)];
  expect([near.calls, near.copies, far.calls, far.copies, drawnAt(0).calls]).toEqual([3, 2000, 3, 2000, 0]);
  expect(far.triangles).toBeLessThan(near.triangles / 2);
});
