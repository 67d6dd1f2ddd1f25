import type { Picture } from '../../../view/picture.ts';
import './hud.css';

/** The score and, while a person plays, what to do next and the breath that is left. */
export function hud(element: HTMLElement, { frame }: Picture): void {
  if (!element.firstChild) {
    element.innerHTML = '<div class="heist-score"><b></b><span></span><meter aria-label="Breath"></meter></div>';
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
