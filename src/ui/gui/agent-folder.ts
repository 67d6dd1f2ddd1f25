import type GUI from 'lil-gui';
import { numberText } from '../../ai/wording.ts';
import { statesIn } from '../../sim/frame.ts';
import type { Page } from '../page.ts';
import { labelled, mirror } from './mirror.ts';

/** The selected agent's live state, facts and variables. Returns its refresh. */
export function addAgentFolder(gui: GUI, { session }: Page): () => void {
  const folder = gui.addFolder('Selected agent');
  folder.domElement.classList.add('readings');
  let shown = '';

  return () => {
    if (folder._closed) return;
    const { run } = session;
    const id = session.selected.value;
    const specs = run.scenario.setting.facts;
    const numbers =
      run.mindsOf(id) && !session.showing.value!.film
        ? Object.entries({ ...run.facts(id), ...run.mindsOf(id)!.values(id) })
        : [];
    const rows = [
      ...statesIn(session.frame, id).map((path) => ['state', path]),
      ...numbers.map(([name, value]) => [name, specs[name]?.flag ? (value ? 'yes' : 'no') : numberText(value)]),
    ];
    const names = rows.map(([name]) => name).join();
    if (names !== shown) {
      shown = names;
      while (folder.controllers.length) folder.controllers[0].destroy();
      for (const [name] of rows) labelled(folder.add({ text: '' }, 'text'), name, specs[name]?.help).disable();
    }
    rows.forEach(([, text], index) => mirror(folder.controllers[index], text));
  };
}
