import { SlidersHorizontal, Workflow } from 'lucide-preact';
import type { JSX } from 'preact';
import icon from '../../../assets/icon.svg';
import type { Page } from '../page.ts';
import { labelOf } from '../text.ts';
import { TOOLS } from '../tools.ts';
import { TOUCH, useMedia } from './media.ts';
import { IconButton } from './widgets.tsx';

interface Props {
  page: Page;
  open: { agent: boolean; tuning: boolean };
  onToggle(side: 'agent' | 'tuning'): void;
}

export function TopBar({ page: { session, address }, open, onToggle }: Props): JSX.Element {
  const { scenario } = session.run;
  const isTouch = useMedia(TOUCH);
  return (
    <>
      <header class="panel top-bar">
        <h1>
          <img src={icon} alt="" width={22} height={22} />
          <span class="word">Stateyard</span>
        </h1>
        <nav aria-label="Scenarios">
          {session.listings.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              aria-current={id === scenario.id}
              onClick={() => id !== scenario.id && address.visit(id).catch(session.report)}
            >
              {title ?? labelOf(id)}
            </button>
          ))}
        </nav>
        <div class="tools">
          {TOOLS.map(({ id, label, icon: toolIcon }) => (
            <IconButton
              key={id}
              icon={toolIcon}
              label={label}
              worded
              pressed={session.tool.value === id}
              onClick={() => (session.tool.value = session.tool.value === id ? undefined : id)}
            />
          ))}
          <span class="divider" />
          <IconButton icon={Workflow} label="Agent panel" pressed={open.agent} onClick={() => onToggle('agent')} />
          <IconButton
            icon={SlidersHorizontal}
            label="Tuning panel"
            pressed={open.tuning}
            onClick={() => onToggle('tuning')}
          />
        </div>
      </header>
      <p class="hint">
        {scenario.presets?.[session.run.setup.preset ?? '']?.hint ?? ((isTouch && scenario.touchHint) || scenario.hint)}
      </p>
    </>
  );
}
