import { InputError, lookUp, unknownName } from '../core/input-error.ts';
import { clamp } from '../core/plane.ts';
import { checkTuning } from '../core/tuning.ts';
import type { Command } from './commands.ts';
import type { Scenario } from './scenario.ts';
import type { RunState } from './state.ts';

/** Carries a command out. If it throws an InputError, nothing has changed. */
export function applyCommand(scenario: Scenario, state: RunState, command: Command): void {
  switch (command.type) {
    case 'set': {
      const table = state.tuningTable;
      checkTuning(table, command.name, command.value);
      if (table[command.name].restarts) {
        throw new InputError(
          `${command.name} sizes the world, so it cannot change during a run. Start a new run with it.`,
        );
      }
      state.tuning[command.name] = finite(command.value);
      for (const { minds } of state.cast.roles) minds.retune();
      return;
    }
    case 'control':
      lookUp('control', command.name, state.controls);
      state.controls[command.name] = finite(command.value);
      return;
    case 'place': {
      const { pose, layout } = state.yard;
      const id = existing(state, command.id);
      const [x, z] = [finite(command.x), finite(command.z)];
      pose.x[id] = clamp(x, layout.bounds.minX, layout.bounds.maxX);
      pose.z[id] = clamp(z, layout.bounds.minZ, layout.bounds.maxZ);
      scenario.placed?.(state.world, id);
      return;
    }
    case 'send':
      return state.yard.send(existing(state, command.id), command.event);
    case 'edit':
      return state.cast.edit(command.machine, command.edit);
    default:
      throw unknownName('command', String((command as Command).type), ['set', 'control', 'place', 'send', 'edit']);
  }
}

/** Also turns -0, which JSON cannot carry, into 0. */
function finite(value: number): number {
  if (Number.isFinite(value)) return value + 0;
  throw new InputError(`A command needs a finite number, not ${value}.`);
}

function existing(state: RunState, id: number): number {
  if (state.entities.has(id)) return id;
  throw new InputError(`There is no entity ${id} at tick ${state.clock.tick}.`);
}
