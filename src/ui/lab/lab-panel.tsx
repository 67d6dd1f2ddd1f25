import type { JSX } from 'preact';
import type { Page } from '../page.ts';
import { Tabs } from '../panels/widgets.tsx';
import { CompareTab } from './compare-tab.tsx';
import { labOf, TABS } from './lab.ts';
import { SweepTab } from './sweep-tab.tsx';
import { TuneTab } from './tune-tab.tsx';
import './charts.css';
import './lab.css';

const VIEWS = { Sweep: SweepTab, Tune: TuneTab, Compare: CompareTab };

export default function LabPanel(page: Page): JSX.Element {
  const lab = labOf(page);
  const View = VIEWS[lab.tab.value];
  return (
    <div class="lab">
      <Tabs names={TABS} current={lab.tab.value} onPick={(tab) => (lab.tab.value = tab)} />
      <View key={page.session.run.scenario.id} lab={lab} />
    </div>
  );
}
