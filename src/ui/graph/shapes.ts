import type { ExitNode } from '../../ai/machine/tree.ts';

export interface Spot {
  x: number;
  y: number;
}

/** (x, y) is the top left corner. */
export interface Box extends Spot {
  width: number;
  height: number;
}

export interface Arrow {
  exit: ExitNode;
  points: Spot[];
  /** The middle of its label. */
  label: Spot;
  /** There is no room to show the label all the time. */
  crowded: boolean;
}

/** A guess at the width of text in the graph's font, in which East Asian characters are about twice as wide. */
export function textWidth(text: string, size: number): number {
  return [...text].reduce((width, character) => width + (character > '\u2e7f' ? 1 : 0.57) * size, 0);
}

export function middleOf({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the line from a box's middle toward a spot crosses its edge. */
export function edgeOf(box: Box, toward: Spot): Spot {
  const middle = middleOf(box);
  const [dx, dy] = [toward.x - middle.x, toward.y - middle.y];
  const share = 1 / Math.max(Math.abs(dx) / (box.width / 2), Math.abs(dy) / (box.height / 2), 1e-9);
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
