import fc from 'fast-check';

export const EVENTS = ['a', 'b', 'c', 'n.x', 'n.y'];
/** Every delay is a multiple of this, in milliseconds, which is three whole ticks. */
export const BEAT = 50;

/** A random XState 5 JSON config: nested, parallel, history, final, timers, wildcards and every kind of target. */
export const randomChart = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((stream) => {
  const below = (count) => stream.next().value % count;
  const chance = (share) => below(100) < share * 100;
  const pick = (items) => items[below(items.length)];
  const nodes = [];

  function grow(path, parent, depth) {
    const name = path.join('.') || 'top';
    const node = { path, parent, children: [], config: { entry: [`enter ${name}`], exit: [`leave ${name}`] } };
    nodes.push(node);
    if (parent && (depth === 0 || chance(0.4))) {
      if (chance(0.15)) node.config.type = 'final';
      return node;
    }
    node.children = Array.from({ length: 1 + below(3) }, (_, index) => grow([...path, `s${index}`], node, depth - 1));
    node.config.states = Object.fromEntries(node.children.map((child) => [child.path.at(-1), child.config]));
    if (chance(0.35)) node.config.type = 'parallel';
    else node.config.initial = pick(node.children).path.at(-1);
    if (parent && chance(0.4)) {
      const config = { type: 'history', history: pick(['shallow', 'deep']) };
      if (chance(0.3)) config.target = pick(node.children).path.at(-1);
      node.config.states.h = config;
      nodes.push({ path: [...path, 'h'], parent: node, children: [], config });
    }
    return node;
  }

  const byId = (node) => ['#m', ...node.path].join('.');
  const somewhereIn = (node) => (node.children.length && chance(0.7) ? somewhereIn(pick(node.children)) : node);

  function transition(from) {
    const to = pick(nodes.slice(1));
    let target = byId(to);
    if (to.parent === from.parent) target = to.path.at(-1);
    else if (to.parent === from) target = `.${to.path.at(-1)}`;
    else if (to.config.type === 'parallel' && chance(0.5))
      target = to.children.map((layer) => byId(somewhereIn(layer)));
    return { ...(chance(0.9) && { target }), ...(chance(0.2) && { reenter: true }), actions: [`do ${below(1000)}`] };
  }

  grow([], undefined, 3);
  for (const node of nodes) {
    const { config } = node;
    if (config.type === 'history' || config.type === 'final') continue;
    config.on = Object.fromEntries(
      Array.from({ length: below(3) }, () => [pick([...EVENTS, 'a', 'b', 'n.*']), transition(node)]),
    );
    if (chance(0.04)) config.on['*'] = transition(node);
    if (chance(0.25))
      config.after = { [BEAT * (1 + below(3))]: transition(node), [BEAT * (1 + below(4))]: transition(node) };
    if (node.parent && node.children.length && chance(0.5)) config.onDone = transition(node);
    if (chance(0.06)) config.always = transition(node);
  }
  return { id: 'm', ...nodes[0].config };
});

/** Events to send; a number is a wait of that many beats. */
export const randomSteps = fc.array(
  fc.oneof(fc.constantFrom(...EVENTS), fc.constantFrom(...EVENTS), fc.integer({ min: 1, max: 3 })),
  {
    minLength: 5,
    maxLength: 25,
  },
);
