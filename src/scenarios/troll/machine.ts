import { defineMachine } from '../../ai/machine/define-machine.ts';
import { setting } from './setting.ts';
import { actions } from './world.ts';

const { facts, tuning } = setting;

// prettier-ignore
export const trollMachine = defineMachine({
  id: 'troll', facts, tuning, actions,
  thinkEvery: 'thinkTime',
  initial: 'Sleep',
  states: {
    Sleep: { color: '#8fa8f0', enter: 'snore', exits: [{ name: 'Threatened', when: 'threatened', to: 'RunAway' }] },
    RunAway: { color: '#ff7a66', enter: 'yelp', act: 'flee', exits: [{ name: 'Safe', when: { not: 'threatened' }, to: 'Sleep' }] },
  },
});

// prettier-ignore
export const knightMachine = defineMachine({
  id: 'knight', facts, tuning, actions,
  initial: 'Stand',
  exits: [{ name: 'Dragged', on: 'dragged', to: '.Stand' }],
  states: {
    Stand: { color: '#f6c14b', exits: [{ name: 'Rested', after: 'restTime', to: 'Wander' }] },
    Wander: { color: '#5ec98a', act: 'wander', exits: [{ name: 'Curious', after: 'walkTime', to: 'Approach' }] },
    Approach: { color: '#f59ac2', act: 'approach', exits: [{ name: 'Tired', after: 'walkTime', to: 'Stand' }] },
  },
});
