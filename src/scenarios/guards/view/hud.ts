import type { Picture } from '../../../view/picture.ts';

const BOARD_STYLE = `position:absolute; top:8px; left:50%; translate:-50%; display:grid; gap:5px; justify-items:center;
  padding:7px 14px; border-radius:10px; background:var(--panel); color:var(--text); white-space:pre`;

/** The score and, while a person plays, what to do next and the breath that is left. */
export function hud(element: HTMLElement, { frame }: Picture): void {
  if (!element.firstChild) {
    element.innerHTML = `<div style="${BOARD_STYLE}"><b></b><span></span><meter aria-label="Breath" style="width:100%"></meter></div>`;
  }
  const { metrics, channels, driven } = frame;
  const [task, breath] = [element.querySelector('span')!, element.querySelector('meter')!];
  element.querySelector('b')!.textContent =
    `Thefts ${metrics.thefts}  ·  Caught ${metrics.catches}  ·  Alerts ${metrics.alerts}`;
  task.style.display = breath.style.display = driven === undefined ? 'none' : '';
  if (driven === undefined) return;
  breath.value = channels.breath[driven];
  if (channels.health[driven] <= 0) task.textContent = 'Caught! The next thief is on his way.';
  else task.textContent = channels.hasLoot[driven] ? 'Bring the chest to the camp.' : 'Get to the chest unseen.';
}
