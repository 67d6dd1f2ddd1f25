import { pathAfter, type Moved } from '../shared-edits.ts';
import { PolicyCursor } from './cursor.ts';
import type { PolicyGroup } from './group.ts';

/**
 * Moves every agent to an edited group, with its variables, its cooldowns and the policy that it runs. Delayed
 * operations of a policy whose operations changed are stopped; an agent whose policy is gone chooses again next tick.
 */
export function movePolicyAgents(old: PolicyGroup, next: PolicyGroup, moved?: Moved): void {
  const [from, to] = [old.memory, next.memory];
  const cursor = new PolicyCursor(old);
  const heirs = old.ladder.rungs.map((rung) => {
    const heir = next.ladder.rungs.find(({ name }) => name === pathAfter(rung.name, moved));
    return { rung, heir, same: JSON.stringify(rung.source.operations) === JSON.stringify(heir?.source.operations) };
  });

  for (let agent = 0; agent < from.end; agent++) {
    if (!from.started[agent]) continue;
    to.admit(agent, from.chosenAt[agent]);
    for (const { rung, heir } of heirs)
      if (heir) to.firedAt[heir.index - 1][agent] = from.firedAt[rung.index - 1][agent];
    if (from.leaf[agent]) {
      const { rung, heir, same } = heirs[from.leaf[agent] - 1];
      for (const { operation, due } of from.pending.boxes.get(agent) ?? []) {
        if (heir && same) to.pending.post(agent, { operation, due });
        else cursor.run(agent, rung.operations[operation].stop);
      }
      if (!heir) cursor.run(agent, old.ladder.leave);
      // Those actions may have removed the agent.
      if (!to.started[agent]) continue;
      to.mark(agent, heir?.index ?? 0, heir ? from.chosenAt[agent] : next.now);
      if (!heir)
        next.onTransition?.({ agent, from: rung.name, to: '', name: 'edit', exit: -1, left: [rung.name], entered: [] });
    }
    for (const [name, column] of Object.entries(from.variables))
      if (Object.hasOwn(to.variables, name)) to.variables[name][agent] = column[agent];
  }
}
