import { tanks } from '../../../src/scenarios/tanks/index.ts';
import { createRun } from '../../../src/sim/run.ts';

/** One enemy, and a player who stands still and holds his fire. Open ground and no margin, unless `tuning` says otherwise. */
export function duel(tuning = {}) {
  const run = createRun(tanks, {
    preset: 'classic',
    tuning: { tankCount: 2, handBackTime: 120, playerHealth: 2000, ...tuning },
  });
  const { world } = run;
  const [[player], [tank]] = [world.all('player'), world.all('tank')];
  run.state.clock.touched = 0;
  const place = (id, x, z) => run.command({ type: 'place', id, x, z });
  const face = (id, x, z) => {
    world.pose.headingX[id] = world.channels.turretX[id] = x;
    world.pose.headingZ[id] = world.channels.turretZ[id] = z;
  };
  return {
    run,
    world,
    player,
    tank,
    place,
    face,
    state: () => run.active(tank)[0],
    /** Puts the two this far apart, runs one tick, and returns the enemy's state. */
    at(distance) {
      place(tank, 0, 420);
      place(player, distance, 420);
      run.step();
      return run.active(tank)[0];
    },
    /** Runs, and returns the events of one type with their ticks. */
    watch(ticks, type) {
      const events = [];
      for (let left = ticks; left > 0; left--) {
        run.step();
        events.push(
          ...run.events.filter((event) => event.type === type).map((event) => ({ ...event, tick: run.tick })),
        );
      }
      return events;
    },
  };
}
