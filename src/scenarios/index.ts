export { tanks } from './tanks/index.ts';
