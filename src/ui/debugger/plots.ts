// What the chart can show of one agent, as plain series.
import { amountOf } from '../../ai/guards.ts';
import { Agents } from '../../ai/machine/agents.ts';
import type { Amount, Guard } from '../../ai/vocabulary.ts';
import { amountText, comparisonsIn, tuningIn } from '../../ai/wording.ts';
import type { Trace } from '../../analysis/explain/trace.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { mapValues } from '../../core/records.ts';
import { countUpTo } from '../../sim/history/journal.ts';
import type { Run } from '../../sim/run.ts';
import { startingTuning } from '../../sim/setup.ts';

export interface Line {
  label: string;
  color: string;
  /** One for each tick; NaN or Infinity where there is nothing to show. */
  values: ArrayLike<number>;
  dashed?: boolean;
}

const MOTION = ['heading', 'speed'] as const;
const COLORS = { value: '#e6ebf3', commanded: '#6fc3ff' };

/** Motion is in brackets, since a fact may be called "speed" too. */
export function plotNames({ minds }: Trace): string[] {
  const guards = guardsOf(minds).flatMap(({ guard }) => comparisonsIn(guard).map(([name]) => name));
  const facts = Object.keys(minds.chart.facts ?? minds.facts).filter((name) => Object.hasOwn(minds.facts, name));
  const uses = (name: string): number => guards.filter((other) => other === name).length;
  return [...facts.sort((a, b) => uses(b) - uses(a)), ...MOTION.map((name) => `(${name})`)];
}

export function linesOf(
  name: string,
  trace: Trace,
  run: Run,
  colors: readonly string[],
  first: number,
  last: number,
): Line[] {
  const { pose, channels } = run.yard;
  const read = (column: Float64Array, shift = 0): Float64Array => trace.series(column, first + shift, last + shift);
  if (name === '(heading)') {
    const [x, z] = [read(pose.headingX), read(pose.headingZ)];
    return [
      {
        label: 'degrees from north',
        color: COLORS.value,
        values: unwound(x.map((east, at) => (Math.atan2(east, -z[at]) * 180) / Math.PI)),
      },
    ];
  }
  if (name === '(speed)') {
    const [x, z, oldX, oldZ] = [read(pose.x), read(pose.z), read(pose.x, -1), read(pose.z, -1)];
    const actual = x.map((now, at) => Math.hypot(now - oldX[at], z[at] - oldZ[at]) * TICKS_PER_SECOND);
    // A respawn is a jump and no speed, and would flatten the rest of the chart.
    const steady = actual.map((speed, at) => (speed > 20 * Math.max(actual[at - 1], actual[at + 1], 1) ? NaN : speed));
    const commanded = (channels as Partial<Record<string, Float64Array>>).speed;
    return [
      { label: 'actual', color: COLORS.value, values: steady },
      ...(commanded
        ? [{ label: 'commanded', color: COLORS.commanded, values: read(commanded).map(Math.abs), dashed: true }]
        : []),
    ];
  }
  const { minds } = trace;
  const thresholds = new Map<string, Line>();
  for (const { guard, state } of guardsOf(minds)) {
    for (const [, , amount] of comparisonsIn(guard).filter(([fact]) => fact === name)) {
      const values = thresholdSeries(amount, minds, run, first, last);
      thresholds.set(
        amountText(amount),
        thresholds.get(amountText(amount)) ?? { label: amountText(amount), color: colors[state], values, dashed: true },
      );
    }
  }
  return [{ label: name, color: COLORS.value, values: read(minds.facts[name]) }, ...thresholds.values()];
}

/** A threshold as it was at each tick, with a step wherever a slider moved it. */
function thresholdSeries(
  amount: Amount,
  { chart }: Trace['minds'],
  run: Run,
  first: number,
  last: number,
): Float64Array {
  const tuning = { ...mapValues(run.tuningTable, (spec) => spec.default), ...startingTuning(run.scenario, run.setup) };
  const valueNow = (): number => amountOf(amount, { ...tuning, ...chart.kind?.values });
  const values = new Float64Array(last - first + 1).fill(valueNow());
  for (const command of run.commands.slice(0, countUpTo(run.commands, run.tick))) {
    if (command.type !== 'set' || !tuningIn(amount).includes(command.name)) continue;
    tuning[command.name] = command.value;
    values.fill(valueNow(), Math.max(0, Math.min(command.tick + 1, last) - first));
  }
  return values;
}

/** Each guard, with the index of the state or policy that it leads to. */
function guardsOf(minds: Trace['minds']): { guard: Guard | undefined; state: number }[] {
  if (minds instanceof Agents)
    return minds.tree.exits.map(({ source, to, from }) => ({ guard: source.when, state: (to[0] ?? from).index }));
  return minds.ladder.rungs.map(({ source, index }) => ({ guard: source.when, state: index }));
}

/** Takes out the jump at half a turn, so that a steady turn is a straight line. */
function unwound(degrees: Float64Array): Float64Array {
  for (let at = 1; at < degrees.length; at++)
    degrees[at] -= 360 * Math.round((degrees[at] - degrees[at - 1]) / 360) || 0;
  return degrees;
}
