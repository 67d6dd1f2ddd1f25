import type { TuningTable } from '../../core/tuning.ts';

// prettier-ignore
export const tuning = {
  traceDistance: { group: 'Senses', default: 5, min: 0, max: 15, step: 0.1, unit: 'm', help: 'A guard notices a thief who is nearer than this, on any side, unless a wall is between.' },
  sightRange: { group: 'Senses', default: 9, min: 0, max: 20, step: 0.5, unit: 'm', help: 'How far his sight cone reaches.' },
  sightAngle: { group: 'Senses', default: 70, min: 10, max: 360, step: 5, unit: '°', help: 'How wide his sight cone is.' },
  hearingRange: { group: 'Senses', default: 8, min: 0, max: 20, step: 0.5, unit: 'm', help: 'How far off he hears running; past a wall, half as far.' },
  leaveMargin: { group: 'Senses', default: 1, min: 0, max: 5, step: 0.1, unit: 'm', help: 'How far beyond the trace distance he keeps track of a thief whom he knows of.' },
  loseTime: { group: 'Senses', default: 1.5, min: 0.1, max: 10, step: 0.1, unit: 's', help: 'He turns to searching after this long without sight or sound of the thief.' },
  memoryTime: { group: 'Senses', default: 10, min: 1, max: 60, step: 0.5, unit: 's', help: 'He forgets the thief this long after the last news of him.' },
  shoutRange: { group: 'Senses', default: 18, min: 0, max: 40, step: 0.5, unit: 'm', help: 'How far a shout carries, walls or no walls.' },
  shoutDelay: { group: 'Senses', default: 1, min: 0, max: 5, step: 0.1, unit: 's', help: 'How long a shout takes to reach the others.' },

  walkSpeed: { group: 'Walking', default: 2.4, min: 0.5, max: 6, step: 0.1, unit: 'm/s', help: 'His pace after a thief, or to where one was.' },
  patrolSpeed: { group: 'Walking', default: 1.4, min: 0.5, max: 6, step: 0.1, unit: 'm/s', help: 'His pace on his round, and while he casts about.' },
  idleTime: { group: 'Walking', default: 2, min: 0.1, max: 20, step: 0.1, unit: 's', help: 'How long he stands and looks about at a waypoint.' },

  reach: { group: 'Combat', default: 1.3, min: 0.9, max: 3, step: 0.1, unit: 'm', help: 'He stops this far from the thief, and swings.' },
  attackDamage: { group: 'Combat', default: 25, min: 0, max: 200, step: 1, help: 'Health that a swing takes.' },
  skillRange: { group: 'Combat', default: 4, min: 0, max: 8, step: 0.1, unit: 'm', help: 'He charges a thief who is this near, but more than a metre beyond his reach.' },
  skillDamage: { group: 'Combat', default: 20, min: 0, max: 200, step: 1, help: 'Health that a charge takes.' },
  skillCooldown: { group: 'Combat', default: 6, min: 0, max: 60, step: 0.5, unit: 's', help: 'Time from the start of one charge to the next.' },
  knockback: { group: 'Combat', default: 2, min: 0, max: 4, step: 0.1, unit: 'm', help: 'How far a charge throws the thief.' },
  executeHealth: { group: 'Combat', default: 35, min: 0, max: 200, step: 1, help: 'He finishes off a thief in reach who has no more health than this.' },
  guardHealth: { group: 'Combat', default: 100, min: 1, max: 500, step: 1, help: 'What a guard starts and returns with.' },
  reliefTime: { group: 'Combat', default: 15, min: 2, max: 120, step: 1, unit: 's', help: "How long until a dead guard's relief takes up his round." },

  sneakSpeed: { group: 'Thief', default: 2, min: 0.5, max: 6, step: 0.1, unit: 'm/s', help: 'His silent pace.' },
  runSpeed: { group: 'Thief', default: 4.2, min: 1, max: 9, step: 0.1, unit: 'm/s', help: 'His loud pace.' },
  runTime: { group: 'Thief', default: 4, min: 0.5, max: 30, step: 0.5, unit: 's', help: 'How long he can run. His breath takes twice as long to come back.' },
  lootPace: { group: 'Thief', default: 0.85, min: 0.3, max: 1, step: 0.05, help: 'The share of his pace that he keeps under the treasure.' },
  thiefHealth: { group: 'Thief', default: 100, min: 1, max: 500, step: 1, help: 'What he sets out with.' },
  daggerDamage: { group: 'Thief', default: 25, min: 0, max: 200, step: 1, help: 'Health that a stab takes; from behind, twice this.' },
  caution: { group: 'Thief', default: 9, min: 0, max: 15, step: 0.5, unit: 'm', help: 'The autopilot hides from a guard who is this near and in its way.' },
  restTime: { group: 'Thief', default: 3, min: 0.5, max: 30, step: 0.5, unit: 's', help: 'How long he rests in the hideout, or lies caught.' },
  handBackTime: { group: 'Thief', default: 8, min: 1, max: 120, step: 1, unit: 's', help: 'The autopilot takes over again this long after the last key.' },

  guardCount: { group: 'World', default: 4, min: 1, max: 400, step: 1, whole: true, restarts: true, help: 'How many guards there are. Past 16, there are more compounds, each with a thief and a treasure.' },
} satisfies TuningTable;
