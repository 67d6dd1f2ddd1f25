import { machineFrom } from '../../../src/ai/machine/define-machine.ts';

const flag = { help: '', flag: true };
export const FACTS = { x: { help: '' }, go: flag, hurt: flag };

/** One agent of a chart, with `log: 'text'` as an action and every transition noted. */
export function rig(chart, actions = {}, count = 1) {
  const log = [];
  const transitions = [];
  const warnings = [];
  const machine = machineFrom(
    { id: 'm', facts: FACTS, ...chart },
    { log: (_world, _agent, text) => log.push(text), ...actions },
  );
  const agents = machine.createAgents({ count: 0, capacity: count });
  agents.onTransition = ({ from, to, name }) => transitions.push(`${from} -${name}-> ${to}`);
  agents.onWarning = (message) => warnings.push(message);
  for (let agent = 0; agent < count; agent++) agents.start(agent);
  return {
    machine,
    agents,
    transitions,
    warnings,
    /** What was logged since the last call. */
    heard: () => log.splice(0),
    active: (agent = 0) => agents.active(agent).join(' '),
    send: (event, data, delay) => agents.send(0, event, data, delay),
    tick(facts = {}, ticks = 1) {
      for (const [name, value] of Object.entries(facts)) agents.facts[name][0] = Number(value);
      for (let tick = 0; tick < ticks; tick++) agents.tick();
    },
  };
}

/** A state that logs its three hooks. */
export function noisy(name, more = {}) {
  return { enter: { log: `enter ${name}` }, act: { log: `act ${name}` }, leave: { log: `leave ${name}` }, ...more };
}
