import type { JSX } from 'preact';
import type { Page } from '../page.ts';
import { SHORTCUTS } from '../shortcuts.ts';
import { keyText } from '../text.ts';

type Row = [inputs: string[], help: string];

const POINTER: Row[] = [
  [['Click'], 'Select an agent'],
  [['Drag'], 'Orbit, or move what shows a hand'],
  [['Right drag'], 'Pan; orbit while you play'],
  [['Wheel'], 'Zoom'],
];

export default function Help({ session }: Page): JSX.Element {
  const { title, setting } = session.run.scenario;
  const playing = new Map<string, string[]>();
  for (const { help, keys = {}, pointer } of Object.values(setting.controls ?? {})) {
    // Controls that share their help, such as the two axes of running, share a row.
    const inputs = [...(playing.get(help) ?? []), ...(pointer ? ['Pointer'] : Object.keys(keys).map(keyText))];
    playing.set(help, [...new Set(inputs)]);
  }
  const sections: [string, Row[]][] = [
    [title, [...playing].map(([help, inputs]) => [inputs, help])],
    ['Sandbox', SHORTCUTS.map(({ keys, help }) => [keys.slice(0, 2).map((key) => key.toUpperCase()), help])],
    ['Mouse', POINTER],
  ];
  return (
    <div class="help">
      {sections
        .filter(([, rows]) => rows.length)
        .map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            {rows.map(([inputs, help]) => (
              <p key={help}>
                <span>{help}</span>
                {inputs.map((input) => (
                  <kbd key={input}>{input}</kbd>
                ))}
              </p>
            ))}
          </section>
        ))}
    </div>
  );
}
