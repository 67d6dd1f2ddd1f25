import type { TuningTable } from '../../core/tuning.ts';

// prettier-ignore
export const tuning = {
  attackRange: { group: 'Ranges', default: 3, min: 0, max: 15, step: 0.1, unit: 'm', help: 'A swordsman or healer attacks a focus this near.' },
  bowRange: { group: 'Ranges', default: 7, min: 0, max: 30, step: 0.1, unit: 'm', help: 'An archer attacks a focus this near.' },
  followRange: { group: 'Ranges', default: 8, min: 0, max: 30, step: 0.1, unit: 'm', help: 'A fighter heads for a focus this near.' },
  warningRange: { group: 'Ranges', default: 8, min: 0, max: 30, step: 0.1, unit: 'm', help: 'A fighter notices an enemy this near.' },
  leaveMargin: { group: 'Ranges', default: 0.6, min: 0, max: 5, step: 0.1, unit: 'm', help: 'How far beyond its range a running Attack, Follow or Heal still reaches.' },

  attackCooldown: { group: 'Timing', default: 1, min: 0.2, max: 5, step: 0.05, unit: 's', help: 'Time between two attacks.' },
  windUp: { group: 'Timing', default: 0.4, min: 0, max: 2, step: 0.05, unit: 's', help: 'From the start of an attack to the blow.' },
  followCooldown: { group: 'Timing', default: 0.5, min: 0, max: 5, step: 0.05, unit: 's', help: 'Time between two looks at where the focus has gone.' },
  reactionTime: { group: 'Timing', default: 0.3, min: 0, max: 3, step: 0.05, unit: 's', help: 'From noticing an enemy to making it the focus.' },

  swordAttack: { group: 'Bodies', default: 16, min: 0, max: 200, step: 1, help: 'Health that a sword takes.' },
  archerAttack: { group: 'Bodies', default: 9, min: 0, max: 200, step: 1, help: 'Health that an arrow takes.' },
  healerAttack: { group: 'Bodies', default: 6, min: 0, max: 200, step: 1, help: 'Health that a staff takes.' },
  redStrength: { group: 'Bodies', default: 1, min: 0.25, max: 4, step: 0.05, unit: '×', help: 'Multiplies every attack of the red camp.' },
  swordHealth: { group: 'Bodies', default: 200, min: 1, max: 1000, step: 1, help: 'What a swordsman starts a round with.' },
  archerHealth: { group: 'Bodies', default: 70, min: 1, max: 1000, step: 1, help: 'What an archer starts a round with.' },
  healerHealth: { group: 'Bodies', default: 70, min: 1, max: 1000, step: 1, help: 'What a healer starts a round with.' },

  healAmount: { group: 'Healing', default: 20, min: 0, max: 200, step: 1, help: 'Health that one potion gives.' },
  healCooldown: { group: 'Healing', default: 1.5, min: 0.2, max: 10, step: 0.1, unit: 's', help: 'Time between two healings.' },
  castTime: { group: 'Healing', default: 0.6, min: 0, max: 3, step: 0.05, unit: 's', help: 'From the start of a healing to its effect.' },
  healRange: { group: 'Healing', default: 4, min: 0, max: 15, step: 0.1, unit: 'm', help: 'A healer heals a wounded friend this near.' },
  tendRange: { group: 'Healing', default: 10, min: 0, max: 30, step: 0.1, unit: 'm', help: 'A healer goes to a wounded friend this near.' },
  potionCount: { group: 'Healing', default: 6, min: 0, max: 50, step: 1, whole: true, help: 'Potions that a healer starts a round with.' },

  walkSpeed: { group: 'Marching', default: 2, min: 0.2, max: 8, step: 0.1, unit: 'm/s', help: 'How fast a fighter moves.' },
  legLength: { group: 'Marching', default: 5, min: 1, max: 30, step: 0.5, unit: 'm', help: 'The length of one leg of a patrol.' },
  restTime: { group: 'Marching', default: 0.6, min: 0, max: 10, step: 0.1, unit: 's', help: 'The mean rest before each leg.' },

  roundLimit: { group: 'World', default: 120, min: 5, max: 600, step: 5, unit: 's', help: 'After this long, the camp with more health wins.' },
  roundPause: { group: 'World', default: 3, min: 0, max: 30, step: 0.5, unit: 's', help: 'Time between two rounds.' },
  campSize: { group: 'World', default: 10, min: 1, max: 5000, step: 1, whole: true, restarts: true, help: 'Fighters in each camp.' },
  archerShare: { group: 'World', default: 30, min: 0, max: 100, step: 5, unit: '%', restarts: true, help: 'Archers in each camp.' },
  healerShare: { group: 'World', default: 10, min: 0, max: 100, step: 5, unit: '%', restarts: true, help: 'Healers in each camp; archers make way for them.' },
} satisfies TuningTable;
