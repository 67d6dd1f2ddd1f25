import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Page } from '../page.ts';
import { mountGui } from './mount-gui.ts';

export default function TuningGui(page: Page): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountGui(page, element.current!), [page.session]);
  return <div ref={element} />;
}
