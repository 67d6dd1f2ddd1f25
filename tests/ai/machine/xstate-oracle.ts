import { createActor, createMachine } from 'xstate';

/** Timers that fire by time and then in the order set, as setTimeout's do. */
function manualClock() {
  let now = 0;
  let timers = [];
  return {
    setTimeout(callback, delay) {
      const timer = { callback, due: now + delay };
      timers = [...timers, timer].sort((a, b) => a.due - b.due);
      return timer;
    },
    clearTimeout(timer) {
      timers = timers.filter((other) => other !== timer);
    },
    pending: () => timers.length,
    advance(milliseconds, afterEach) {
      const end = now + milliseconds;
      while (timers[0]?.due <= end) {
        const timer = timers.shift();
        now = timer.due;
        timer.callback();
        afterEach();
      }
      now = end;
    },
  };
}

function leavesOf(value, prefix = '') {
  if (typeof value === 'string') return [prefix + value];
  const paths = Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${prefix}${name}.`));
  return paths.length ? paths : [prefix.slice(0, -1)];
}

/** Runs a config in XState itself. Every named action is logged; `looped` says that it never settled. */
export function startInXState(config, implementations = {}) {
  const log = [];
  const clock = manualClock();
  const machine = createMachine({ ...config, options: { maxIterations: 200 } }, implementations);
  const inspect = (event) =>
    event.type === '@xstate.action' && !event.action.type.startsWith('xstate.') && log.push(event.action.type);
  const actor = createActor(machine, { clock, inspect });
  actor.subscribe({ error() {} });
  actor.start();

  // An exit to a history from inside that history's parent can put XState in a state without its parent, or in two
  // alternatives at once, or enter a state twice and never cancel the first timer. We do not follow it there.
  let broken = false;
  function examine() {
    const nodes = actor.getSnapshot()._nodes ?? [];
    const hasRival = (node) =>
      node.parent.type === 'compound' && nodes.some((other) => other !== node && other.parent === node.parent);
    broken ||= nodes.some((node) => node.parent && (!nodes.includes(node.parent) || hasRival(node)));
    broken ||= clock.pending() > Object.keys(actor.system.getSnapshot()._scheduledEvents).length;
  }

  return {
    log,
    send(type) {
      if (actor.getSnapshot().status === 'active') actor.send({ type });
      examine();
    },
    wait: (milliseconds) => clock.advance(milliseconds, examine),
    active: () => leavesOf(actor.getSnapshot().value).sort(),
    isBroken: () => (examine(), broken),
    looped: () => actor.getSnapshot().status === 'error',
  };
}
