import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '../../../src/scenarios/catalog.ts';
import { guards } from '../../../src/scenarios/guards/index.ts';
import { tanks } from '../../../src/scenarios/tanks/index.ts';
import { loadScenario } from '../../../src/sim/listing.ts';
import { createRun } from '../../../src/sim/run.ts';
import { commandLine } from '../../../src/ui/editor/command-line.ts';
import { EditHistory } from '../../../src/ui/editor/edit-history.ts';
import { layerEdits } from '../../../src/ui/editor/structure.ts';
import { randomDesign } from '../../support/random-edits.ts';

function editing(scenario) {
  const run = createRun(scenario);
  const history = new EditHistory({ run, give: (command) => run.command(command), tune() {} });
  const machine = scenario.machines[0].chart.id;
  return {
    run,
    history,
    minds: () => run.state.cast.roles[0].minds,
    charts: () => Object.fromEntries(run.state.cast.roles.map(({ minds }) => [minds.chart.id, minds.chart])),
    edit: (...edits) => history.perform(edits.map((edit) => ({ type: 'edit', machine, edit }))),
  };
}

test.each(await Promise.all(catalog.map(loadScenario)))(
  'any edits to $id can all be undone and redone, and replay so',
  (scenario) => {
    const property = fc.property(randomDesign(scenario, 0, 30), (commands) => {
      const { run, history, charts } = editing(scenario);
      const stages = [charts()];
      for (const command of commands) {
        history.perform([command]);
        stages.push(charts());
        run.step(3);
      }
      for (const stage of stages.slice(0, -1).reverse()) expect((history.undo(), charts())).toEqual(stage);
      expect(run.state.cast.roles.every(({ minds, definition }) => minds.chart === definition.chart)).toBe(true);
      for (const stage of stages.slice(1)) expect((history.redo(), charts())).toEqual(stage);
      const replay = createRun(scenario, { commands: JSON.parse(JSON.stringify(run.commands)) });
      replay.step(run.tick);
      expect(replay.hash()).toBe(run.hash());
    });
    fc.assert(property, { seed: 9, numRuns: 3, endOnFailure: true });
  },
);

test('undoing a rename leaves agents in the state that they are in', () => {
  const [subject, twin] = [editing(tanks), createRun(tanks)];
  subject.edit({ op: 'renameState', path: 'Patrolling', name: 'Rounds' });
  for (const run of [subject.run, twin]) run.step(100);
  subject.history.undo();
  expect(subject.run.hash()).toBe(twin.hash());
});

test('a new edit forgets what could be redone, and a refused one does not', () => {
  const { history, edit } = editing(tanks);
  edit({ op: 'addState', name: 'A' });
  history.undo();
  expect(() => edit({ op: 'addState', name: 'Dead' })).toThrow(/already has/);
  expect(history.undone.value).toHaveLength(1);
  edit({ op: 'addState', name: 'B' });
  expect(history.redo()).toBeUndefined();
});

test('edits made as one are all taken back if one is refused', () => {
  const { edit, minds } = editing(tanks);
  expect(() => edit({ op: 'addState', name: 'A' }, { op: 'deleteState', path: 'Dead' })).toThrow(/still leads/);
  expect(minds().chart).toBe(tanks.machines[0].chart);
});

test.each([tanks, guards])(
  'adding a layer to $id keeps every agent in its state, and is undone in one step',
  (scenario) => {
    const { run, history, edit, minds } = editing(scenario);
    run.step(600);
    const agents = run.yard.all(Object.keys(scenario.setting.kinds)[0]);
    const before = agents.map((id) => run.active(id));
    edit(...layerEdits(minds().tree.states[0]));
    expect(agents.map((id) => run.active(id))).toEqual(
      before.map((paths) => [...paths.map((path) => `Main.${path}`), 'Layer.Idle']),
    );
    history.undo();
    expect([agents.map((id) => run.active(id)), minds().chart]).toEqual([before, scenario.machines[0].chart]);
  },
);

test("the command line for a run keeps a user's names from the shell", () => {
  const setup = { seed: 3, preset: 'classic', tuning: { "it's $x": 2 }, machines: [{ id: '-大 $(boss)' }] };
  expect(commandLine('tanks', setup)).toBe(
    `stateyard run tanks --seed 3 --preset classic --machine _大_boss_.machine.json --set 'it'\\''s $x=2'`,
  );
});
