// `stateyard/sandbox`: the page, and the parts that a scenario's own view is built from.
export { catalog } from './scenarios/catalog.ts';
export type { Listing } from './sim/listing.ts';
export { mountSandbox, type SandboxOptions } from './ui/mount-sandbox.tsx';
export { grown, island, PROPS, scatter, woodland } from './view/diorama.ts';
export { GroundMarks } from './view/ground-marks.ts';
export { flatMaterial, Instances } from './view/instances.ts';
export { Model } from './view/model.ts';
export { colorOf, noise, PALETTE } from './view/palette.ts';
export { Particles, type Burst } from './view/particles.ts';
export type { Picture } from './view/picture.ts';
export type { Layer, SceneView } from './view/scene-view.ts';
