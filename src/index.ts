// The package's main entry: runs and scenarios, with no DOM and no three.
export { readMachineFile, writeMachineFile } from './ai/files/machine-file.ts';
export { Grid } from './core/grid.ts';
export { InputError } from './core/input-error.ts';
export { clamp, cosine, easeHeading, lengthOf, sine, type Area, type Point } from './core/plane.ts';
export { TICK_SECONDS, TICKS_PER_SECOND, toTicks } from './core/ticks.ts';
export type { TuningSpec, TuningTable, TuningValues } from './core/tuning.ts';
export { GroundPhysics } from './physics/ground-physics.ts';
export type { Command, StampedCommand } from './sim/commands.ts';
export { kindIn, statesIn, type Frame, type FrameEvent } from './sim/frame.ts';
export type { Listing } from './sim/listing.ts';
export { createRun, type LoggedTransition, type Run } from './sim/run.ts';
export { defineScenario, type Layout, type Scenario, type Setting } from './sim/scenario.ts';
export type { Setup } from './sim/setup.ts';
export { snapshotFromText, snapshotToText, type Snapshot } from './sim/snapshot.ts';
export type { Yard } from './sim/yard.ts';
