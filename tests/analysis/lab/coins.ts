// A scenario whose true means are known, and which costs next to nothing to run.
import { defineMachine, defineScenario } from '../../../src/index.ts';

const setting = {
  tuning: {
    odds: { default: 0.5, min: 0, max: 1, step: 0.05, help: 'The chance of heads.' },
    coins: { default: 1, min: 0, max: 20, step: 1, whole: true, help: 'Tossed each tick.' },
    paint: { default: 0, min: -1, max: 1, step: 0.1, help: 'Changes nothing.' },
    mishap: { default: 0, min: 0, max: 1, step: 0.1, help: 'The chance that a run throws, at tick 3.' },
  },
  facts: { face: { help: 'The last toss was heads.', flag: true } },
  kinds: { tosser: { label: 'Tosser', machine: 'tosser', radius: 1 } },
  metrics: {
    tosses: { help: '' },
    heads: { help: '' },
    headRate: { help: '', ratio: { of: 'heads', per: 'tosses', percent: true } },
  },
};

const tosser = defineMachine({
  id: 'tosser',
  facts: setting.facts,
  initial: 'Glum',
  states: {
    Glum: { exits: [{ when: 'face', to: 'Glad' }] },
    Glad: { exits: [{ when: { not: 'face' }, to: 'Glum' }] },
  },
});

export const coins = defineScenario({
  id: 'coins',
  title: 'Coins',
  hint: '',
  seconds: 1,
  setting,
  machines: [tosser],
  presets: { loaded: { help: '', tuning: { odds: 0.6 } }, painted: { help: '', tuning: { paint: 1 } } },
  layout: () => ({ bounds: { minX: -1, minZ: -1, maxX: 1, maxZ: 1 } }),
  capacity: () => 2,
  populate: ({ spawn }) => [spawn('tosser', 0, 0), spawn('tosser', 0, 0)],
  sense({ tuning, random, metrics, facts, clock }) {
    if (clock.tick === 3 && tuning.mishap && random.next() < tuning.mishap) throw new Error('The coin rolled away.');
    for (let left = tuning.coins; left > 0; left--) {
      facts.face[0] = facts.face[1] = Number(random.next() < tuning.odds);
      metrics.tosses++;
      metrics.heads += facts.face[0];
    }
  },
});
