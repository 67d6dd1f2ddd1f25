import { Color, Group, IcosahedronGeometry, MeshLambertMaterial } from 'three';
import { flatMaterial, Instances } from './instances.ts';
import { colorOf, noise } from './palette.ts';

/** A puff of particles. Lengths are in world units. */
export interface Burst {
  count: number;
  seconds: number;
  size: number;
  /** How far they get sideways, and upward. */
  spread: number;
  rise: number;
  /** How far gravity has pulled them by the end. They stop at the ground. */
  fall?: number;
  /** They fade from the first to the second. */
  colors: readonly [string, string];
  /** Unlit, as fire and sparks are. */
  glow?: boolean;
}

const shade = new Color();

/** Dust, smoke and fire. A burst is worked out from its age alone, so it plays backwards as well as forwards. */
export class Particles extends Group {
  private readonly lit = new Instances(new IcosahedronGeometry(1, 0), new MeshLambertMaterial({ emissive: '#3a3a3a' }));
  private readonly glowing = new Instances(new IcosahedronGeometry(1, 0), flatMaterial());

  constructor() {
    super();
    this.add(this.lit, this.glowing);
  }

  /** Draws the burst as it is `age` seconds after it began at (x, y, z). `seed` tells one burst from another. */
  burst(burst: Burst, x: number, y: number, z: number, age: number, seed: number): void {
    if (age < 0 || age >= burst.seconds) return;
    const instances = burst.glow ? this.glowing : this.lit;
    for (let index = 0; index < burst.count; index++) {
      const life = age / burst.seconds / (0.6 + 0.4 * noise(seed, 4 * index));
      if (life >= 1) continue;
      const angle = 2 * Math.PI * noise(seed, 4 * index + 1);
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      const flown = burst.fall ? life : 1 - (1 - life) ** 3;
      const out = burst.spread * flown * (0.25 + 0.75 * noise(seed, 4 * index + 2));
      const up = burst.rise * (burst.fall ? life : (life + flown) / 2) * (0.4 + 0.6 * noise(seed, 4 * index + 3));
      const size = burst.size * Math.min(1, 0.4 + life * 6) * (1 - life ** 3) * (0.6 + 0.4 * noise(index, seed));
      const height = Math.max(size / 2, y + up - (burst.fall ?? 0) * life * life);
      shade.lerpColors(colorOf(burst.colors[0]), colorOf(burst.colors[1]), life);
      instances.putFacing(x + sin * out, height, z + cos * out, sin, cos, size, shade);
    }
  }
}
