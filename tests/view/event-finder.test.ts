import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventFinder } from '../../src/view/event-finder.ts';

const TYPES = { spark: { seconds: 0.1, pixels: 2 }, smoke: { seconds: 0.5, pixels: 0 } };
/** Things look as large as they are far east, and the west is out of view. */
const lens = { pixelsPerUnit: (x) => Math.max(0, x) };

test('it finds the events that are playing and large enough, however time has run, rewound or been forgotten', () => {
  const happening = fc.record({ type: fc.constantFrom('spark', 'smoke', 'mute'), x: fc.integer({ min: -1, max: 3 }) });
  const step = fc.record({ happenings: fc.array(happening), back: fc.nat(2), forgets: fc.boolean() });
  const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
    const finder = new EventFinder(TYPES, 1);
    let [events, time] = [[], 0];
    for (const { happenings, back, forgets } of steps) {
      time = Math.max(0, time + 3 - 2 * back);
      while (events.at(-1)?.tick >= time) events.pop();
      events.push(...happenings.map((each) => ({ ...each, z: 0, tick: time })));
      if (forgets) events = events.filter(({ tick }) => time - tick < 40);
      const found = [];
      finder.each({ events, lens, time }, (event) => found.push(event));
      const shows = ({ type, x, tick }) => x > 0 && x >= TYPES[type]?.pixels && time - tick < 60 * TYPES[type].seconds;
      expect(found).toEqual(events.filter(shows));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
