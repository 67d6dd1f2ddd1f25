import type { Minds } from '../../ai/minds.ts';
import type { Page } from '../page.ts';

/** What a part of the agent panel is given. The panel is redrawn on every beat. */
export interface AgentProps<M extends Minds = Minds> {
  page: Page;
  minds: M;
  agent: number;
  /** By index into `minds.paths`. */
  colors: readonly string[];
  /** Without a prop that changes, a part that reads any signal would not be redrawn with the panel. */
  beat: number;
}
