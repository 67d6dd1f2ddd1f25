import type GUI from 'lil-gui';
import { quote } from '../../core/input-error.ts';
import { startingTuning } from '../../sim/setup.ts';
import { pickFile } from '../files.ts';
import type { Page } from '../page.ts';
import { mostTypicalAgent } from '../playback/typical-agent.ts';
import { labelled, mirror } from './mirror.ts';

const DEFAULT = 'default';
/** Marks a person's own presets in the list, so that one may share a built-in one's name. */
const OWN = '★ ';

/** Built-in presets, reset, and a person's own. Returns its refresh. */
export function addPresetFolder(gui: GUI, { session, presets, openFile }: Page): () => void {
  const folder = gui.addFolder('Presets');
  // Above the sliders, which it moves.
  gui.folders[0].domElement.after(folder.domElement);
  const form = { choice: DEFAULT, name: '' };
  const button = (parent: GUI, label: string, press: () => void): ReturnType<GUI['add']> =>
    parent.add({ press: () => session.attempt(press) }, 'press').name(label);

  const choice = labelled(folder.add(form, 'choice', [DEFAULT]), 'Preset').onChange((picked: string) => {
    const { run } = session;
    if (picked.startsWith(OWN)) session.attempt(() => presets.load(picked.slice(OWN.length)));
    else session.restart({ preset: picked === DEFAULT ? undefined : picked, tuning: {} });
    // In a new world the same id is somebody else, who may be far out of sight.
    if (session.run !== run) session.selected.value = mostTypicalAgent(session.frame);
  });
  button(folder, 'Reset sliders', () => {
    if (form.choice.startsWith(OWN)) presets.load(form.choice.slice(OWN.length));
    else session.tune(startingTuning(session.run.scenario, { ...session.setup(), tuning: {} }));
  });

  const own = folder.addFolder('Your presets').close();
  labelled(own.add(form, 'name'), 'Name');
  button(own, 'Save preset', () => {
    const name = presets.save(form.name);
    mirror(choice, OWN + name);
    session.tell(`Saved the preset ${quote(name)} in this browser.`);
  });
  const remove = button(own, 'Delete this preset', () => presets.remove(form.choice.slice(OWN.length)));
  button(own, 'Save to a file', () => presets.export(form.name.trim() || form.choice.replace(OWN, '')));
  button(own, 'Open a file', () => pickFile(openFile));

  let listed = -1;
  let options: string[] = [];
  return () => {
    if (listed !== presets.revision.value) {
      listed = presets.revision.value;
      options = [DEFAULT, ...Object.keys(session.run.scenario.presets ?? {})];
      session.attempt(() => options.push(...presets.names().map((name) => OWN + name)));
      choice.options(options);
    }
    const ownIsChosen = form.choice.startsWith(OWN) && options.includes(form.choice);
    if (!ownIsChosen) mirror(choice, session.run.setup.preset ?? DEFAULT);
    remove.enable(ownIsChosen);
  };
}
