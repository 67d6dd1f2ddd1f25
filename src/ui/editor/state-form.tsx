import { Layers, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Chart } from '../../ai/machine/chart.ts';
import { movedBy, type Edit, type StateSettings } from '../../ai/machine/edit.ts';
import { isInside, type StateNode, type StateTree } from '../../ai/machine/tree.ts';
import type { Changes } from '../../ai/shared-edits.ts';
import { IconButton } from '../panels/widgets.tsx';
import { AmountEditor } from './amount-editor.tsx';
import { CallsField } from './calls-editor.tsx';
import { ExitList } from './exit-list.tsx';
import { Button, Checkbox, ColorInput, Field, Select, TextInput, useEditor } from './fields.tsx';
import { addState, layerEdits } from './structure.ts';
import { wordsAt } from './words.ts';

const SORTS = {
  Ordinary: { type: null, history: null, target: null },
  Layered: { type: 'parallel', history: null, target: null },
  Final: { type: 'final', history: null, target: null },
  History: { type: 'history', history: null },
  'Deep history': { type: 'history', history: 'deep' },
} satisfies Record<string, Changes<StateSettings>>;

const HOOKS = [
  ['act', 'Each tick'],
  ['enter', 'On enter'],
  ['leave', 'On leave'],
] as const;

interface Props {
  tree: StateTree;
  state: StateNode;
  fresh?: boolean;
}

/** One state or, for the top of the tree, the machine itself. */
export function StateForm(props: Props): JSX.Element {
  const editor = useEditor();
  const { path, source, parent, kind } = props.state;
  const words = wordsAt(editor, path);
  const change = (changes: Changes<StateSettings>): boolean => editor.edit({ op: 'changeState', path, changes });
  if (kind === 'history') {
    return (
      <>
        <Identity {...props} />
        <Field label="At first to">
          <Select
            label="Default target"
            value={source.target ? props.state.defaults[0].path : ''}
            options={[
              { value: '', text: 'the initial state' },
              ...words.states.filter((other) => isInside(props.tree.byPath.get(other)!, parent!)),
            ]}
            onCommit={(target) => change({ target: target ? words.nameOf(target) : null })}
          />
          <span class="quiet">An exit to this state resumes what {parent!.name || 'the machine'} last did.</span>
        </Field>
      </>
    );
  }
  return (
    <>
      {parent ? (
        <Identity {...props} />
      ) : (
        <p class="quiet lead">Click a state or an arrow to change it. Drag from one state to another to add an exit.</p>
      )}
      {parent && HOOKS.map(hookField)}
      <ExitList state={props.state} />
      {!parent && HOOKS.map(hookField)}
      {!parent && (
        <Field label="Thinks every">
          <AmountEditor
            label="Seconds between decisions"
            value={(source as Chart).thinkEvery ?? 0}
            words={words}
            onCommit={(thinkEvery) => change({ thinkEvery: thinkEvery || null })}
          />
          <span class="quiet">s; 0 is every tick</span>
        </Field>
      )}
      {kind !== 'final' && (
        <Field label="Holds">
          <Button class="link" onClick={() => addState(editor, props.state)}>
            <Plus size={13} aria-hidden />
            State inside
          </Button>
          {kind !== 'leaf' && (
            <Button
              class="link"
              title="States that run beside these, at the same time."
              onClick={() => editor.edit(...layerEdits(props.state))}
            >
              <Layers size={13} aria-hidden />
              Add a layer
            </Button>
          )}
          {!parent && kind === 'parallel' && (
            <Button class="link" onClick={() => change({ type: null })}>
              Make the layers alternatives
            </Button>
          )}
        </Field>
      )}
    </>
  );

  function hookField([hook, label]: (typeof HOOKS)[number]): JSX.Element {
    return (
      <CallsField
        key={hook}
        {...{ label, words }}
        calls={source[hook]}
        onCommit={(calls) => change({ [hook]: calls })}
      />
    );
  }
}

/** A state's name, sort and place. */
function Identity({ tree, state, fresh }: Props): JSX.Element {
  const editor = useEditor();
  const { path, name, source, kind } = state;
  const parent = state.parent!;
  const change = (changes: Changes<StateSettings>, at = path): boolean =>
    editor.edit({ op: 'changeState', path: at, changes });
  const move = (edit: Edit): boolean => {
    if (!editor.edit(edit)) return false;
    editor.selection.value = { type: 'state', path: movedBy(edit)!.to };
    return true;
  };
  const remove = (): void => {
    if (editor.edit({ op: 'deleteState', path })) editor.pick({ type: 'state', path: parent.path });
  };
  const parents = tree.states
    .filter((other) => other !== state && !isInside(other, state) && other.kind !== 'final' && other.kind !== 'history')
    .map((other) => ({ value: other.path, text: other.parent ? other.path : 'the machine' }));
  const sort = { leaf: 'Ordinary', compound: 'Ordinary', parallel: 'Layered', final: 'Final', history: 'History' }[
    kind
  ];
  return (
    <>
      <Field label="State">
        <TextInput
          class="name"
          label="State name"
          focused={fresh}
          value={name}
          onCommit={(next) => move({ op: 'renameState', path, name: next })}
        />
        <ColorInput
          label="Colour"
          value={editor.run.state.cast.legend.colors[tree.id][state.index]}
          onCommit={(color) => change({ color })}
        />
        {parent.kind === 'compound' && (
          <Checkbox
            label="Initial"
            help="Where its parent starts. To change it, tick this on another state."
            value={parent.defaults[0] === state}
            onCommit={(on) => on && change({ initial: name }, parent.path)}
          />
        )}
        {kind !== 'history' && (
          <Checkbox
            label="Locked"
            help="Only an interrupt leaves it before it is done. The action finish says when that is."
            value={source.locked ?? false}
            onCommit={(on) => change({ locked: on || null })}
          />
        )}
        <span class="spring" />
        <IconButton icon={Trash2} label="Delete the state" onClick={remove} />
      </Field>
      <Field label="Sort">
        <Select
          label="Sort"
          value={kind === 'history' && source.history === 'deep' ? 'Deep history' : sort}
          options={Object.keys(SORTS)}
          onCommit={(next) => change(SORTS[next as keyof typeof SORTS])}
        />
        <span class="quiet">inside</span>
        <Select
          label="Inside"
          value={parent.path}
          options={parents}
          onCommit={(next) => move({ op: 'moveState', path, parent: next })}
        />
      </Field>
    </>
  );
}
