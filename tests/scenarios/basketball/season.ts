// Plays whole games and sums them up, for the tests and for the table in the manual.
import { basketball } from '../../../src/scenarios/basketball/index.ts';
import { createRun } from '../../../src/sim/run.ts';

/** The defaults were tuned on seeds below 1000. */
export const FIRST_SEED = 5001;

/** For one team in one game: the real figure, and the band that ours must lie in. */
export const BANDS = {
  Points: [17.5, 13, 20],
  '1-point shots made, %': [59.6, 50, 68],
  '2-point shots made, %': [27.1, 21, 33],
  'Shots from behind the arc, %': [45.8, 35, 57],
  'Rebounds to the offence, %': [32.5, 25, 40],
  Turnovers: [4.9, 3, 7],
};

/** `watch` is given the run after each tick. */
export function playGames(count, tuning = {}, watch = (_run) => {}, firstSeed = FIRST_SEED) {
  return Array.from({ length: count }, (_, game) => {
    const run = createRun(basketball, { seed: firstSeed + game, tuning });
    while (!run.finished && run.tick < basketball.seconds * 60) {
      run.step();
      watch(run);
    }
    return run;
  });
}

export function figuresOf(runs) {
  const sum = (...names) =>
    runs.reduce((total, run) => names.reduce((more, name) => more + run.metrics()[name], total), 0);
  const percent = (part, ...whole) => (100 * sum(part)) / sum(...whole);
  return {
    Points: sum('homePoints', 'awayPoints') / (2 * runs.length),
    '1-point shots made, %': percent('onePointMade', 'onePointAttempts'),
    '2-point shots made, %': percent('twoPointMade', 'twoPointAttempts'),
    'Shots from behind the arc, %': percent('twoPointAttempts', 'onePointAttempts', 'twoPointAttempts'),
    'Rebounds to the offence, %': percent('offensiveRebounds', 'offensiveRebounds', 'defensiveRebounds'),
    Turnovers: sum('turnovers') / (2 * runs.length),
  };
}

export function homeWins(runs) {
  return runs.filter((run) => run.metrics().homePoints > run.metrics().awayPoints).length;
}

/** For each distance band, the number of open and of contested shots and the percentage of each that fell. */
export function shootingOf(runs) {
  const shots = runs.flatMap((run) => run.world.game.shots);
  const bandOf = ({ x, z, points }) => (points === 2 ? 'far' : Math.hypot(x, z) > 3 ? 'middle' : 'near');
  return ['near', 'middle', 'far'].map((band) => {
    const [open, contested] = [true, false].map((isOpen) => {
      const taken = shots.filter((shot) => bandOf(shot) === band && shot.contest < 0.4 === isOpen);
      return { taken: taken.length, made: (100 * taken.filter(({ made }) => made).length) / taken.length };
    });
    return { band, open, contested };
  });
}
