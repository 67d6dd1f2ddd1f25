import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../panels/widgets.tsx';

interface Props {
  name: string;
  at: number;
  count: number;
  onMove(to: number): void;
}

/** Moves an item up or down a list in which the first that holds wins. */
export function OrderButtons({ name, at, count, onMove }: Props): JSX.Element {
  return (
    <>
      <IconButton
        class="small"
        icon={ArrowUp}
        label={`Move ${name} up`}
        disabled={!at}
        onClick={() => onMove(at - 1)}
      />
      <IconButton
        class="small"
        icon={ArrowDown}
        label={`Move ${name} down`}
        disabled={at === count - 1}
        onClick={() => onMove(at + 1)}
      />
    </>
  );
}
