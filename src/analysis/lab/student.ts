// Student's t distribution from + - * / and square roots alone, so that an interval has the same bits in every engine.

/** With more degrees of freedom than this, the 95% factor changes by a thousandth at most. */
const PLENTY = 1000;
const factors = new Map<number, number>();

/** The chance that noise alone gives a t of this size or more, either way (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
export function chanceOfNoise(t: number, freedom: number): number {
  if (Math.abs(t) > 1e100) return 0;
  const degrees = Math.min(freedom, PLENTY);
  const tangent = Math.abs(t) / Math.sqrt(degrees);
  const cosineSquared = 1 / (1 + tangent * tangent);
  const odd = degrees % 2;
  let series = 0;
  for (let power = odd, term = 1; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosineSquared * (power + 1)) / (power + 2);
  }
  const inside = odd
    ? ((arcTangent(tangent) + tangent * cosineSquared * series) * 2) / Math.PI
    : tangent * Math.sqrt(cosineSquared) * series;
  return Math.max(0, 1 - inside);
}

/** How many standard errors a 95% interval reaches to each side. */
export function intervalFactor(freedom: number): number {
  const degrees = Math.min(freedom, PLENTY);
  if (!factors.has(degrees)) {
    let [low, high] = [0, 16];
    for (let halving = 0; halving < 40; halving++) {
      const middle = (low + high) / 2;
      if (chanceOfNoise(middle, degrees) > 0.05) low = middle;
      else high = middle;
    }
    factors.set(degrees, high);
  }
  return factors.get(degrees)!;
}

/** Halves the angle until it is as good as equal to its tangent. */
function arcTangent(tangent: number): number {
  return tangent < 1e-7 ? tangent : 2 * arcTangent(tangent / (1 + Math.sqrt(1 + tangent * tangent)));
}
