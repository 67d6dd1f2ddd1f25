import type { Picture } from '../../../view/picture.ts';
import type { Score } from '../rounds.ts';
import { CAMP_COLORS } from './actors.ts';
import './scoreboard.css';

const CAMPS = ['Red', 'Blue'];

function tag(name: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.append(...content);
  return element;
}

/** Rounds won and fighters standing, for each camp. */
export function scoreboard(element: HTMLElement, { frame }: Picture): void {
  const { number, endedAt, winner, standing } = frame.extras as Score;
  const [red, blue] = [frame.metrics.redWins, frame.metrics.blueWins].map((wins, camp) => {
    const side = tag('p', tag('b', String(wins)), tag('span', `${CAMPS[camp]} · ${standing[camp]} standing`));
    side.style.background = CAMP_COLORS[camp];
    return side;
  });
  const news = endedAt < 0 ? `Round ${number}` : winner < 0 ? 'A draw' : `${CAMPS[winner]} wins`;
  element.replaceChildren(Object.assign(tag('div', red, tag('strong', news), blue), { className: 'camp-score' }));
}
