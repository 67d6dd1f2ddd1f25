// Not from a library: this is part of the machine runtime, and the fast ones add a twentieth to its size.

/** The first of `names` that takes the fewest typed changes to become `word`. */
export function nearestName(word: string, names: string[]): string {
  const scored = names.map((name) => [editDistance(word, name.slice(0, 2 * word.length + 20)), name] as const);
  return scored.sort((a, b) => a[0] - b[0])[0][1];
}

function editDistance(word: string, name: string): number {
  const row = [...Array(word.length + 1).keys()];
  for (const letter of name) {
    let diagonal = row[0]++;
    for (let at = 0; at < word.length; at++) {
      const replaced = diagonal + (letter === word[at] ? 0 : 1);
      diagonal = row[at + 1];
      row[at + 1] = Math.min(replaced, diagonal + 1, row[at] + 1);
    }
  }
  return row[word.length];
}
