import * as v from 'valibot';
import { blueprintSchema } from '../ai/files/edit-schema.ts';
import { InputError, isInputError, quote, unknownName } from '../core/input-error.ts';
import { fields } from '../core/shape.ts';
import { parseNumber } from '../core/typed-number.ts';
import { tuningValuesSchema } from '../sim/preset-file.ts';
import { createRun } from '../sim/run.ts';
import type { Scenario } from '../sim/scenario.ts';
import { checkSeed, startingTuning, tuningTableOf, type Setup } from '../sim/setup.ts';
import { fittingValues } from './fitting-values.ts';
import type { Session } from './session.ts';
import { Stored } from './storage.ts';

const PARAMETERS = ['scenario', 'seed', 'preset', 'paused'];
const settingsSchema = fields({
  version: v.literal(1),
  preset: v.optional(v.string()),
  tuning: tuningValuesSchema,
  machines: v.optional(v.array(blueprintSchema)),
});

/**
 * Decides what the page opens with, from its URL and from what the person last had, and keeps both current.
 * A URL that sets up a run is a link: changes made on top of it last for this tab alone, and stored ones are left be.
 */
export class Address {
  private link: string | undefined;
  /** What is stored is not what is on show, so it must not be replaced. */
  private keepsOff = false;

  constructor(private readonly session: Session) {}

  /** Opens what the URL asks for. If that is wrong, it says why and opens the scenario, or the first, as usual. */
  async start(): Promise<void> {
    const { session } = this;
    const query = new URLSearchParams(location.search);
    const id = query.get('scenario') ?? session.listings[0].id;
    try {
      const { paused, ...setup } = readQuery(query);
      session.paused.value = paused;
      if (await this.followLink()) return;
      this.link = setup.seed === undefined && setup.preset === undefined ? undefined : location.search;
      await session.open(id, (scenario) => ({ ...setup, ...this.recall(scenario) }));
    } catch (error) {
      this.link = undefined;
      await session.open(
        session.listings.some((listing) => listing.id === id) ? id : session.listings[0].id,
        (scenario) => this.recall(scenario),
      );
      session.report(isInputError(error) ? new InputError(`This link cannot be followed. ${error.message}`) : error);
    }
  }

  /** Opens the moment in the URL's fragment, if there is one. Returns whether it did. */
  async followLink(): Promise<boolean> {
    const { hash } = location;
    if (!hash.startsWith('#run=')) return false;
    const opened = await (await import('./sharing.ts')).openLink(this.session, hash);
    if (opened) this.stepAside();
    return opened;
  }

  /** For a run that came whole from a link or file: what a person changes in it is not their own stored settings. */
  stepAside(): void {
    this.keepsOff = true;
  }

  async visit(id: string): Promise<void> {
    await this.session.open(id, (scenario) => {
      this.link = undefined;
      history.replaceState(null, '', `?${new URLSearchParams({ scenario: id })}`);
      return this.recall(scenario);
    });
  }

  /** Stores the present settings, for the next visit. */
  remember(): void {
    if (this.keepsOff) return;
    const { preset, tuning, machines = [] } = this.session.setup();
    // One complaint is enough.
    this.keepsOff = !this.session.attempt(() =>
      this.settings(this.session.run.scenario).write({
        version: 1,
        preset,
        tuning: tuning as Record<string, number>,
        machines: [...machines],
      }),
    );
  }

  private recall(scenario: Scenario): Setup {
    let setup: Setup = {};
    this.keepsOff = !this.session.attempt(() => {
      const settings = this.settings(scenario).read();
      // With nothing stored, a link's own preset must stand.
      if (!settings) return;
      const { tuning, machines } = settings;
      const preset = Object.keys(scenario.presets ?? {}).find((name) => name === settings.preset);
      const stored = { preset, machines, tuning: fittingValues(tuning, tuningTableOf(scenario, machines)) };
      // Edited machines may name facts or actions that the scenario no longer has.
      if (machines?.length) createRun(scenario, stored);
      else startingTuning(scenario, stored);
      setup = stored;
    });
    return setup;
  }

  private settings({ id }: Scenario): Stored<typeof settingsSchema> {
    return new Stored(
      `settings:${this.link ?? id}`,
      settingsSchema,
      'Your settings',
      this.link ? 'sessionStorage' : 'localStorage',
    );
  }
}

function readQuery(query: URLSearchParams): Setup & { paused: boolean } {
  // Chat and mail programs add tracking parameters of their own.
  const stranger = [...query.keys()].find((name) => !PARAMETERS.includes(name) && !/^utm_|clid$/.test(name));
  if (stranger !== undefined) throw unknownName('URL parameter', stranger, PARAMETERS);
  const [seed, preset, paused] = [query.get('seed'), query.get('preset'), query.get('paused') ?? '0'];
  if (!/^(0|1|true|false)$/.test(paused)) throw new InputError(`paused must be 1 or 0, not ${quote(paused)}.`);
  return {
    seed: seed === null ? undefined : checkSeed(parseNumber(seed, 'The seed')),
    preset: preset ?? undefined,
    paused: /1|true/.test(paused),
  };
}
