import { useSignal } from '@preact/signals';
import { Layers, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Chart } from '../../ai/machine/chart.ts';
import { movedBy, type Edit, type StateSettings } from '../../ai/machine/edit.ts';
import { isInside, type StateNode, type StateTree } from '../../ai/machine/tree.ts';
import { changed, type Changes } from '../../ai/shared-edits.ts';
import { Select } from '../panels/select.tsx';
import { IconButton } from '../panels/widgets.tsx';
import { AmountEditor } from './amount-editor.tsx';
import { CallsField } from './calls-editor.tsx';
import type { Editor } from './editor.ts';
import { ExitList } from './exit-list.tsx';
import { Button, Checkbox, ColorInput, Field, TextInput, useEditor } from './fields.tsx';
import { NameList } from './name-list.tsx';
import { addState, approachEdits, layerEdits } from './structure.ts';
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
        <Placing {...props} />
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
        <p class="quiet lead">Pick a state or an arrow to change it. Drag from one state to another to add an exit.</p>
      )}
      {parent && hookField(HOOKS[0])}
      <ExitList state={props.state} />
      {HOOKS.slice(parent ? 1 : 0).map(hookField)}
      {parent && <Placing {...props} />}
      {parent && (
        <Field label="Data">
          <NameList
            what="number"
            names={Object.keys(source.data ?? {})}
            onAdd={(name) => change({ data: { ...source.data, [name]: 0 } })}
            onDelete={(name) => change({ data: changed(source.data!, { [name]: null }) })}
          />
        </Field>
      )}
      {!parent && (
        <Field label="Think time">
          <AmountEditor
            label="Seconds between decisions"
            value={(source as Chart).thinkEvery ?? 0}
            words={words}
            onCommit={(thinkEvery) => change({ thinkEvery: thinkEvery || null })}
          />
          <span class="quiet">s between decisions</span>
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

/** Renames or moves the selected state, and keeps it selected. */
function move(editor: Editor, edit: Edit): boolean {
  if (!editor.edit(edit)) return false;
  editor.selection.value = { type: 'state', path: movedBy(edit)!.to };
  return true;
}

function Identity({ tree, state, fresh }: Props): JSX.Element {
  const editor = useEditor();
  const { path, name, source, kind } = state;
  const parent = state.parent!;
  const change = (changes: Changes<StateSettings>, at = path): boolean =>
    editor.edit({ op: 'changeState', path: at, changes });
  const refused = useSignal<unknown>();
  const approaches = parent.defaults[0] === state ? [] : approachEdits(tree, state);
  const remove = (...first: Edit[]): void => {
    if (editor.edit(...first, { op: 'deleteState', path })) editor.pick({ type: 'state', path: parent.path });
    else refused.value = editor.refusal.value;
  };
  const remedy = refused.value === editor.refusal.value && approaches.length > 0 && (
    <Button onClick={() => remove(...approaches)}>
      {`Delete it with the ${approaches.length > 1 ? `${approaches.length} exits that lead` : 'exit that leads'} to it`}
    </Button>
  );
  return (
    <Field label="State" remedy={remedy}>
      <TextInput
        class="name"
        label="State name"
        focused={fresh}
        value={name}
        onCommit={(next) => move(editor, { op: 'renameState', path, name: next })}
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
      <IconButton icon={Trash2} label="Delete the state" onClick={() => remove()} />
    </Field>
  );
}

/** A state's sort, and its place in the tree. */
function Placing({ tree, state }: Props): JSX.Element {
  const editor = useEditor();
  const { path, source, kind } = state;
  const parents = tree.states
    .filter((other) => other !== state && !isInside(other, state) && other.kind !== 'final' && other.kind !== 'history')
    .map((other) => ({ value: other.path, text: other.parent ? other.path : 'the machine' }));
  const sorts = { leaf: 'Ordinary', compound: 'Ordinary', parallel: 'Layered', final: 'Final', history: 'History' };
  return (
    <Field label="Sort">
      <Select
        label="Sort"
        value={kind === 'history' && source.history === 'deep' ? 'Deep history' : sorts[kind]}
        options={Object.keys(SORTS)}
        onCommit={(next) => editor.edit({ op: 'changeState', path, changes: SORTS[next as keyof typeof SORTS] })}
      />
      <span class="quiet">inside</span>
      <Select
        label="Inside"
        value={state.parent!.path}
        options={parents}
        onCommit={(parent) => move(editor, { op: 'moveState', path, parent })}
      />
    </Field>
  );
}
