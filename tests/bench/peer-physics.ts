// Spheres held to the plane, with no gravity, ground or friction: the cheapest form that the war can take in each engine.
import RAPIER from '@dimforge/rapier3d-compat';
import { Body, SAPBroadphase, Sphere, Vec3, World } from 'cannon-es';
import { RADIUS } from './peer-war.ts';

await RAPIER.init();

export function rapier() {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const vector = { x: 0, y: 0, z: 0 };
  return {
    step: () => world.step(),
    add({ x, z }) {
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic().setTranslation(x, 0, z).enabledTranslations(true, false, true).lockRotations(),
      );
      world.createCollider(RAPIER.ColliderDesc.ball(RADIUS).setFriction(0), body);
      let isStill = true;
      return {
        drive(vx, vz) {
          // A call into Rapier is dear, so one that would change nothing is not made.
          if (vx === 0 && vz === 0 && isStill) return;
          isStill = vx === 0 && vz === 0;
          vector.x = vx;
          vector.z = vz;
          // A standing tank is left to fall asleep.
          body.setLinvel(vector, vx !== 0 || vz !== 0);
        },
        read(into) {
          const position = body.translation();
          isStill &&= position.x === into.x && position.z === into.z;
          into.copy(position);
        },
        moveTo: (position) => body.setTranslation(position, true),
      };
    },
  };
}

export function stockCannon() {
  const world = new World();
  world.broadphase = new SAPBroadphase(world);
  world.defaultContactMaterial.friction = 0;
  return {
    step: () => world.step(1 / 60),
    add({ x, z }) {
      const body = new Body({
        mass: 30,
        shape: new Sphere(RADIUS),
        position: new Vec3(x, 0, z),
        fixedRotation: true,
        linearFactor: new Vec3(1, 0, 1),
      });
      world.addBody(body);
      return {
        drive: (vx, vz) => body.velocity.set(vx, 0, vz),
        read: (into) => into.copy(body.position),
        moveTo: (position) => body.position.copy(position),
      };
    },
  };
}
