import { TICKS_PER_SECOND } from '../core/ticks.ts';

/** "sightRange" as "Sight range". */
export function labelOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, (_, before: string, capital: string) => `${before} ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

/** A tick as minutes, seconds and tenths. */
export function clockText(tick: number): string {
  const tenths = Math.floor((10 * tick) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** A `KeyboardEvent.code` as it is printed on the key. */
export function keyText(code: string): string {
  const arrows: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
  return arrows[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/g, '');
}
