import { guards } from '../../../src/scenarios/guards/index.ts';
import { createRun } from '../../../src/sim/run.ts';

/** The z of the lane north of the compound: open ground, with the rampart to its south. */
export const LANE = -14.75;

/**
 * A run in which a person holds the thief still at `thief`, and guards stand at `guards`, facing east, until something
 * disturbs them.
 */
export function stage({ guards: spots = [[0, LANE]], thief: thiefSpot, tuning = {} }) {
  const run = createRun(guards, { tuning: { guardCount: spots.length, idleTime: 20, handBackTime: 120, ...tuning } });
  const { world } = run;
  const [thief] = world.thieves;
  const [guard] = world.guards;
  const place = (id, [x, z]) => run.command({ type: 'place', id, x, z });
  const hold = (name, value) => run.command({ type: 'control', name, value });
  hold('run', 1);
  run.step();
  hold('run', 0);
  world.guards.forEach((id, index) => {
    place(id, spots[index]);
    [world.pose.headingX[id], world.pose.headingZ[id]] = [1, 0];
  });
  if (thiefSpot) place(thief, thiefSpot);
  const state = (id = guard) => run.active(id)[0];
  return {
    run,
    world,
    guard,
    thief,
    place,
    hold,
    state,
    health: (id = thief) => world.facts.health[id],
    hideThief: () => place(thief, Object.values(world.layout.compounds[0].hideout)),
    /** The guard's state after this many ticks. */
    after: (ticks) => (run.step(ticks), state()),
    /** Steps until the agent is in this state, and returns how many ticks that took. */
    until(path, id = guard) {
      const start = run.tick;
      for (; state(id) !== path; run.step())
        if (run.tick - start > 3600) throw new Error(`Still in ${state(id)}, not ${path}, after a minute.`);
      return run.tick - start;
    },
  };
}
