import { Group, Matrix4, OctahedronGeometry, Object3D, type Color } from 'three';
import { kindIn } from '../../../sim/frame.ts';
import { flatMaterial, Instances } from '../../../view/instances.ts';
import { colorOf, noise, PALETTE } from '../../../view/palette.ts';
import type { Picture } from '../../../view/picture.ts';
import type { Layer } from '../../../view/scene-view.ts';
import { HULL_RADIUS } from '../setting.ts';
import * as models from './models.ts';

const TEAM_COLORS = [PALETTE.red, PALETTE.blue];
const BURNT = '#4d4a4c';
/** Below this many pixels to a unit, a tank is four boxes. */
const DETAIL_PIXELS = 0.3;
const RECOIL_SECONDS = 0.45;
const TRACER_LENGTH = 26;

const part = new Object3D();
part.rotation.order = 'YXZ';
const kickBack = new Matrix4();

export function actors(): Layer {
  const near = {
    hulls: new Instances(models.hull()),
    turrets: new Instances(models.turret()),
    barrels: new Instances(models.barrel()),
  };
  const far = { hulls: new Instances(models.distantHull()), turrets: new Instances(models.distantTurret()) };
  const crates = new Instances(models.crate());
  const [poles, pennants] = [new Instances(models.flagpole()), new Instances(models.pennant())];
  const tracers = new Instances(new OctahedronGeometry(0.5).translate(0, 0, -0.5), flatMaterial());

  function drawTank(picture: Picture, id: number): void {
    const { frame } = picture;
    const size = frame.pose.size[id];
    const pixels = size * picture.lens.pixelsPerUnit(frame.pose.x[id], frame.pose.z[id], 3 * HULL_RADIUS * size);
    if (pixels === 0) return;
    const alive = frame.channels.health[id] > 0;
    const color = colorOf(alive ? (kindIn(frame, id)!.color ?? TEAM_COLORS[frame.channels.team[id]]) : BURNT);
    if (pixels >= DETAIL_PIXELS) return drawNearTank(picture, id, alive, color);
    // At this size a tick's move is well under a pixel, so there is nothing to blend.
    const { x, z, headingX, headingZ } = frame.pose;
    far.hulls.putFacing(x[id], 0, z[id], headingX[id], headingZ[id], size, color);
    if (alive)
      far.turrets.putFacing(x[id], 0, z[id], frame.channels.turretX[id], frame.channels.turretZ[id], size, color);
  }

  function drawNearTank(picture: Picture, id: number, alive: boolean, color: Color): void {
    const { pose, channels } = picture.frame;
    const [yaw, turretYaw] = [
      picture.yaw(id),
      Math.atan2(picture.channel('turretX', id), picture.channel('turretZ', id)),
    ];
    const age = Math.max(0, picture.since(channels.shotAt[id]) / RECOIL_SECONDS);
    const recoil = age < 1 ? Math.min(1, age * 8) * (1 - age) ** 2 : 0;
    const rumble = Math.min(1, Math.abs(channels.speed[id]) / 100) * 0.012 * Math.sin(picture.seconds * 21 + id);
    part.scale.setScalar(pose.size[id]);
    part.position.set(picture.x(id), alive ? 0 : -1.5, picture.z(id));
    // The hull rocks away from the shot, whichever way the turret points.
    part.rotation.set(rumble - 0.1 * recoil * Math.cos(turretYaw - yaw), yaw, 0.1 * recoil * Math.sin(turretYaw - yaw));
    part.updateMatrix();
    near.hulls.putMatrix(part.matrix, color);

    if (alive) part.rotation.set(-0.1 * recoil, turretYaw, 0);
    else part.rotation.set(0.3, turretYaw + noise(id), 0.22);
    part.updateMatrix();
    near.turrets.putMatrix(part.matrix, color);
    near.barrels.putMatrix(part.matrix.multiply(kickBack.makeTranslation(0, 0, -8 * recoil)), color);
  }

  function drawCrate(picture: Picture, id: number): void {
    const { qx, qy, qz, qw } = picture.frame.pose;
    part.position.set(picture.x(id), picture.y(id), picture.z(id));
    part.quaternion.set(qx[id], qy[id], qz[id], qw[id]);
    part.scale.setScalar(1);
    part.updateMatrix();
    crates.putMatrix(part.matrix);
  }

  function drawShell(picture: Picture, id: number): void {
    const { x, y, z, headingX, headingZ } = picture.frame.pose;
    if (picture.lens.pixelsPerUnit(x[id], z[id], TRACER_LENGTH) === 0) return;
    tracers.putFacing(
      picture.x(id),
      y[id],
      picture.z(id),
      headingX[id],
      headingZ[id],
      5,
      colorOf('#fff0a8'),
      TRACER_LENGTH,
    );
  }

  return {
    object: new Group().add(...Object.values(near), ...Object.values(far), crates, poles, pennants, tracers),
    draw(picture) {
      picture.each('tank', (id) => drawTank(picture, id));
      picture.each('player', (id) => drawTank(picture, id));
      picture.each('crate', (id) => drawCrate(picture, id));
      picture.each('shell', (id) => drawShell(picture, id));
      picture.each('waypoint', (id) => {
        poles.put(picture.x(id), 0, picture.z(id));
        pennants.put(picture.x(id), 0, picture.z(id), 0.3 + 0.22 * Math.sin(picture.seconds * 3.1 + id * 2));
      });
    },
  };
}
