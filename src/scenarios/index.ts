export { tanks } from './tanks/index.ts';
export { guards } from './guards/index.ts';
