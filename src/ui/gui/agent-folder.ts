import type GUI from 'lil-gui';
import { numberText } from '../../ai/wording.ts';
import { statesIn } from '../../sim/frame.ts';
import type { Page } from '../page.ts';
import { PHONE } from '../panels/media.ts';
import { labelled, mirror } from './mirror.ts';

/** The selected agent's live state, facts and variables. Returns its refresh. */
export function addAgentFolder(gui: GUI, { session }: Page): () => void {
  // A phone's drawer is short, and is opened for its sliders.
  const folder = gui.addFolder('Selected agent').open(!matchMedia(PHONE).matches);
  folder.domElement.classList.add('readings');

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
    // A state's data comes and goes with it, so rows are used again and not built anew.
    const { controllers } = folder;
    while (controllers.length > rows.length) controllers.at(-1)!.destroy();
    rows.forEach(([name, text], index) => {
      const row = controllers[index] ?? folder.add({ text: '' }, 'text').name('').disable();
      if (row._name !== name) labelled(row, name, specs[name]?.help);
      mirror(row, text);
    });
  };
}
