import { camerasOf } from '../view/director.ts';
import { SPEEDS, type Session } from './session.ts';

export interface Shortcut {
  /** `KeyboardEvent.key`s, in lower case. */
  keys: string[];
  help: string;
  repeats?: boolean;
  act(session: Session, key: string): void;
}

/** A scenario's own keys come first. */
export const SHORTCUTS: Shortcut[] = [
  { keys: ['p'], help: 'Pause or play', act: (session) => (session.paused.value = !session.paused.value) },
  { keys: ['.'], help: 'Step one tick', repeats: true, act: (session) => session.stepOnce() },
  {
    keys: ['-', '+', '='],
    help: 'Slower, faster',
    act: ({ speed }, key) =>
      (speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + (key === '-' ? -1 : 1)] ?? speed.value),
  },
  { keys: ['r'], help: 'Restart', act: (session) => session.restart() },
  { keys: ['n'], help: 'Select the next agent', repeats: true, act: (session) => session.selectNext(1) },
  {
    keys: ['c'],
    help: 'Change the camera',
    act({ camera, showing }) {
      const cameras = camerasOf(showing.value!.view);
      camera.value = cameras[(cameras.indexOf(camera.value) + 1) % cameras.length];
    },
  },
  { keys: ['?'], help: 'This help', act: ({ tool }) => (tool.value = tool.value === 'help' ? undefined : 'help') },
];
