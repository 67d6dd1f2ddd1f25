// `stateyard/testing`: for tests of agents' logic, under any test runner.
export { flapsIn } from './analysis/flap-remedy.ts';
export type { Flap } from './analysis/flapping.ts';
export { expectState, place, runUntil, whyNot } from './analysis/logic-tests.ts';
