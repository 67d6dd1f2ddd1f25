import type { JSX } from 'preact';
import type { AgentProps } from '../panels/agent-props.ts';
import { useRowsInSight } from '../panels/use-rows-in-sight.ts';
import { Lazy, Tabs } from '../panels/widgets.tsx';
import { BreaksTab } from './breaks-tab.tsx';
import { INSPECTOR_TABS } from './debugger.ts';
import { LogTab } from './log-tab.tsx';
import { WhyTab } from './why-tab.tsx';
import './inspector.css';

const loadChart = (): Promise<typeof import('./chart-tab.tsx')> => import('./chart-tab.tsx');
const loadFlaps = (): Promise<typeof import('./flaps-tab.tsx')> => import('./flaps-tab.tsx');

export function Inspector(props: AgentProps): JSX.Element {
  const { tab } = props.page.debugger;
  // A verdict is 38 pixels high or more, and the style sheet gives the list 28% of the window.
  const { rows, onScroll } = useRowsInSight(props.page.session, Math.max(6, Math.ceil(innerHeight / 120)));
  return (
    <section class="inspector">
      <Tabs names={INSPECTOR_TABS} current={tab.value} onPick={(name) => (tab.value = name)} />
      <div class="inspector-body" onScroll={onScroll}>
        {tab.value === 'Why' && <WhyTab {...props} rows={rows} />}
        {tab.value === 'Chart' && <Lazy load={loadChart} props={props} />}
        {tab.value === 'Log' && <LogTab {...props} />}
        {tab.value === 'Breaks' && <BreaksTab {...props} />}
        {tab.value === 'Flaps' && <Lazy load={loadFlaps} props={props} />}
      </div>
    </section>
  );
}
