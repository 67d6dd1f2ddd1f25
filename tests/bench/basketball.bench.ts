// How fast whole games run headlessly, and how they compare with the real game. GAMES sets their number.
import { BANDS, figuresOf, homeWins, playGames, shootingOf } from '../scenarios/basketball/season.ts';
import { figure, printTable, time } from './timing.ts';

const GAMES = Number(process.env.GAMES ?? 100);

let runs = [];
const seconds = time(() => (runs = playGames(GAMES))) / 1000;
const played = runs.reduce((ticks, run) => ticks + run.tick, 0) / 60;
console.log(`${GAMES} games at ${figure(played / seconds)}× real time: ${figure(seconds / GAMES)} s a game.\n`);

const ours = figuresOf(runs);
printTable(
  ['for one team in one game', 'ours', 'real', 'band'],
  Object.entries(BANDS).map(([name, [real, low, high]]) => [name, ours[name].toFixed(1), real, `${low}–${high}`]),
);
console.log();
const cell = ({ made, taken }) => `${made.toFixed(1)}% of ${taken}`;
printTable(
  ['shots made', 'open', 'contested'],
  shootingOf(runs).map(({ band, open, contested }) => [band, cell(open), cell(contested)]),
);
console.log(`\nFinished: ${runs.filter((run) => run.finished).length}. Home won ${homeWins(runs)}.`);
console.log(`Level 5 beat level 1 in ${homeWins(playGames(GAMES, { homeLevel: 5, awayLevel: 1 }))} of ${GAMES}.`);
