import { useSignal } from '@preact/signals';
import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Chart } from '../../ai/machine/chart.ts';
import { IconButton } from '../panels/widgets.tsx';
import { Button, Field, useEditor } from './fields.tsx';
import { NameList } from './name-list.tsx';
import { NewSlider, RangeFields, sliderOver } from './new-slider.tsx';

/** The sliders and variables that this chart brings along. */
export function ValuesTab(): JSX.Element {
  const editor = useEditor();
  const adding = useSignal(false);
  const { tuning = {}, variables = {} } = editor.minds.chart as Chart;
  const sliders = Object.entries(tuning).filter(([name]) => !Object.hasOwn(editor.run.scenario.setting.tuning, name));
  return (
    <>
      <Field label="Sliders">
        {sliders.map(([name, spec]) => (
          <div key={name} class="line" role="group" aria-label={name}>
            <code class="spring">{name}</code>
            <RangeFields
              range={spec}
              onCommit={(range) => editor.edit({ op: 'changeSlider', name, spec: sliderOver(range) })}
            />
            <IconButton
              class="small"
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => editor.edit({ op: 'deleteSlider', name })}
            />
          </div>
        ))}
        {adding.value ? (
          <NewSlider start={50} onClose={() => (adding.value = false)} />
        ) : (
          <Button class="link" onClick={() => (adding.value = true)}>
            <Plus size={13} aria-hidden />
            Slider
          </Button>
        )}
        <p class="quiet line">A new slider joins the tuning panel. Guards and delays can read it.</p>
      </Field>
      <Field label="Variables">
        <NameList
          what="variable"
          names={Object.keys(variables)}
          onAdd={(name) => editor.edit({ op: 'addVariable', name, value: 0 })}
          onDelete={(name) => editor.edit({ op: 'deleteVariable', name })}
        />
        <p class="quiet line">
          Each agent keeps its own, from 0. The actions <code>set</code> and <code>add</code> change it.
        </p>
      </Field>
    </>
  );
}
