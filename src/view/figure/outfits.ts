import { PALETTE } from '../palette.ts';
import type { Pose } from './move.ts';
import { paired, SKIN, TEAM, TEAM_DARK, type Outfit } from './outfit.ts';
import { body, cape, face, GEAR, hair, hood, IRON, LEATHER, PAULDRONS, skirt, sword } from './wardrobe.ts';

const { ink, gold, steel, white } = PALETTE;
const NIGHT = '#3b3f55';
const LINEN = '#f1e8d2';

const swordAndShield: Pose = {
  armR: [12, 8, 12],
  forearmR: [62],
  handR: [-8],
  armL: [14, 0, 8],
  forearmL: [78],
  handL: [16],
};
const upright: Pose = { armR: [14, 18, 10], forearmR: [68], handR: [16] };

/** Each shows the colour that it is drawn with: on a tunic, a scarf, a plume or a jersey. */
// prettier-ignore
export const OUTFITS = {
  guard: {
    carry: upright,
    pieces: [
      ...body({ shirt: TEAM, sleeves: TEAM_DARK, cuffs: steel, hands: LEATHER, trousers: NIGHT, shins: LEATHER, shoes: ink }),
      ...face('#4a3222', 0.25), ...hair('#4a3222'), ...skirt(TEAM, 0.3), ...PAULDRONS, ...GEAR.halberd,
      { on: 'head', tube: [0.22, 0.35, 0.06], sides: 10, at: [0, 0.335, -0.01], turn: [-0.14, 0, 0], color: IRON },
      { on: 'head', ball: 0.215, at: [0, 0.36, -0.02], scale: [1, 0.85, 1], color: IRON },
      { on: 'head', tube: [0, 0.045, 0.15], sides: 4, at: [0, 0.6, -0.04], color: gold },
      { on: 'chest', box: [0.15, 0.15, 0.04], at: [0, 0.26, 0.175], turn: [0.1, 0, Math.PI / 4], color: gold },
      ...paired({ on: 'head', box: [0.13, 0.045, 0.05], at: [0.06, 0.108, 0.21], turn: [0, 0.3, -0.3], color: '#4a3222' }),
    ],
  },
  thief: {
    pieces: [
      ...body({ shirt: NIGHT, sleeves: NIGHT, cuffs: LEATHER, hands: SKIN, trousers: ink, shins: LEATHER, shoes: LEATHER }),
      ...hood(TEAM_DARK), ...cape(TEAM_DARK, 0.72), ...skirt(NIGHT, 0.18),
      { on: 'head', tube: [0.222, 0.228, 0.1], sides: 10, at: [0, 0.215, 0.012], color: ink },
      { on: 'head', tube: [0.22, 0.15, 0.14], sides: 8, at: [0, 0.055, 0.03], ...TEAM },
      { on: 'hips', ball: 0.085, at: [0.2, -0.02, 0.1], color: '#c9a46a' },
      ...paired({ on: 'head', box: [0.07, 0.04, 0.03], at: [0.08, 0.215, 0.218], turn: [0, 0.32, 0.2], color: white }),
    ],
  },
  knight: {
    carry: swordAndShield,
    pieces: [
      ...body({ shirt: IRON, sleeves: steel, cuffs: IRON, hands: steel, trousers: steel, shins: IRON, shoes: steel }),
      ...skirt(TEAM, 0.34), ...cape(TEAM, 0.95), ...PAULDRONS, ...sword(0.8), ...GEAR.shield,
      { on: 'chest', box: [0.24, 0.4, 0.36], taper: [1.15, 1.13], at: [0, 0.2, 0], ...TEAM },
      { on: 'head', tube: [0.245, 0.26, 0.38], sides: 8, at: [0, 0.18, 0.01], color: IRON },
      { on: 'head', tube: [0.06, 0.245, 0.12], sides: 8, at: [0, 0.43, 0.01], color: IRON },
      { on: 'head', box: [0.04, 0.34, 0.03], at: [0, 0.18, 0.262], color: gold },
      { on: 'head', ball: 0.12, at: [0, 0.59, -0.04], scale: [0.7, 1, 1.2], ...TEAM },
      { on: 'head', ball: 0.13, at: [0, 0.55, -0.24], scale: [0.6, 0.9, 1.4], turn: [-0.7, 0, 0], ...TEAM },
      ...paired({ on: 'head', box: [0.16, 0.05, 0.03], at: [0.092, 0.24, 0.208], turn: [0, 0.39, 0], color: ink }),
    ],
  },
  swordsman: {
    carry: swordAndShield,
    pieces: [
      ...body({ shirt: TEAM, sleeves: TEAM_DARK, cuffs: LEATHER, hands: SKIN, trousers: NIGHT, shins: LEATHER, shoes: LEATHER }),
      ...face('#5a3820', 0.4), ...skirt(TEAM, 0.28), ...PAULDRONS, ...sword(0.95), ...GEAR.shield,
      { on: 'head', ball: 0.245, at: [0, 0.29, -0.035], scale: [1, 0.85, 1], color: IRON },
      { on: 'head', tube: [0.245, 0.255, 0.05], sides: 10, at: [0, 0.305, -0.015], turn: [-0.15, 0, 0], color: steel },
      { on: 'head', box: [0.07, 0.18, 0.42], taper: [1.6, 1.2], at: [0, 0.54, -0.06], turn: [-0.2, 0, 0], ...TEAM },
      { on: 'head', ball: 0.13, at: [0, 0.04, 0.13], scale: [1.25, 0.8, 0.85], color: '#7a4a28' },
    ],
  },
  archer: {
    carry: { armL: [10, 5, 14], forearmL: [52], handL: [0] },
    pieces: [
      ...body({ shirt: '#a98457', sleeves: TEAM, cuffs: LEATHER, hands: SKIN, trousers: '#55603f', shins: LEATHER, shoes: LEATHER }),
      ...face('#b5682f', 0.15), ...hood(TEAM), ...skirt(TEAM_DARK, 0.22), ...GEAR.bow, ...GEAR.quiver,
      { on: 'head', box: [0.02, 0.3, 0.08], taper: [1, 0.2], at: [0.2, 0.48, -0.08], turn: [-0.5, 0, -0.3], color: gold },
    ],
  },
  healer: {
    carry: upright,
    pieces: [
      ...body({ shirt: LINEN, sleeves: LINEN, cuffs: TEAM, hands: SKIN, trousers: LINEN, shins: LINEN, shoes: LEATHER }),
      ...face(white, -0.3), ...hair(white), ...skirt(LINEN, 0.62, gold), ...cape(TEAM, 0.9), ...GEAR.staff,
      { on: 'head', tube: [0.2, 0.38, 0.05], sides: 9, at: [0, 0.37, -0.03], turn: [-0.25, 0, 0], ...TEAM },
      { on: 'head', tube: [0, 0.22, 0.52], sides: 7, at: [0, 0.62, -0.11], turn: [-0.32, 0, 0], ...TEAM },
      { on: 'head', tube: [0.195, 0.225, 0.06], sides: 7, at: [0, 0.42, -0.045], turn: [-0.28, 0, 0], color: gold },
      { on: 'head', tube: [0.15, 0, 0.36], sides: 5, at: [0, -0.06, 0.17], turn: [-0.25, 0, 0], scale: [1, 1, 0.6], color: white },
    ],
  },
  basketballer: {
    pieces: [
      ...body({ shirt: TEAM, sleeves: SKIN, cuffs: SKIN, hands: SKIN, trousers: TEAM, shins: SKIN, shoes: white }),
      ...face(ink, 0.12), ...hair('#2e2622'),
      { on: 'head', tube: [0.222, 0.24, 0.055], sides: 10, at: [0, 0.315, -0.012], turn: [-0.16, 0, 0], ...TEAM },
      { on: 'hips', tube: [0.21, 0.215, 0.05], sides: 8, at: [0, 0.085, 0], scale: [1, 1, 0.8], color: white },
      { on: 'chest', box: [0.15, 0.17, 0.355], taper: [1, 1.1], at: [0, 0.24, 0], color: white },
      { on: 'forearmR', tube: [0.072, 0.07, 0.07], at: [0, -0.18, 0], color: white },
      ...paired(
        { on: 'head', ball: 0.05, at: [0.225, 0.19, 0], color: SKIN },
        { on: 'thighL', tube: [0.118, 0.122, 0.2], at: [0, -0.2, 0], ...TEAM },
        { on: 'thighL', tube: [0.124, 0.124, 0.035], at: [0, -0.31, 0], color: white },
        { on: 'shinL', tube: [0.084, 0.08, 0.14], at: [0, -0.24, 0], color: white },
        { on: 'shinL', box: [0.165, 0.035, 0.3], at: [0, -0.392, 0.045], ...TEAM_DARK },
      ),
    ],
  },
} satisfies Record<string, Outfit>;
