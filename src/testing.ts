// `stateyard/testing`: for tests of agents' logic, under any test runner.
export { flapsIn, type Flap } from './analysis/flapping.ts';
export { expectState, place, runUntil, whyNot } from './analysis/logic-tests.ts';
