// `stateyard/ai`, for a game of one's own: no three, no cannon-es, no sandbox.
export { InputError } from '../core/input-error.ts';
export { TICK_SECONDS, TICKS_PER_SECOND } from '../core/ticks.ts';
export type { TuningSpec, TuningTable, TuningValues } from '../core/tuning.ts';
export { Clips, type Clip } from './clips.ts';
export { readMachineFile, writeMachineFile } from './files/machine-file.ts';
export type { Agents } from './machine/agents.ts';
export type { Chart, Exit, Interrupt, State } from './machine/chart.ts';
export { defineMachine, machineFrom, type Machine } from './machine/define-machine.ts';
export { editChart, type Edit } from './machine/edit.ts';
export { editAgents } from './machine/migrate.ts';
export { Messages, type Message } from './messages.ts';
export { LastKnown, Senses } from './perception.ts';
export { Steering } from './steering.ts';
export type { Transition } from './minds.ts';
export type { Operation, Policy, PolicyChart } from './policy/chart.ts';
export { definePolicies, policiesFrom, type Policies } from './policy/define-policies.ts';
export type { PolicyGroup, Standing } from './policy/group.ts';
export type { Agent, FactSpec, FactTable, Guard } from './vocabulary.ts';
