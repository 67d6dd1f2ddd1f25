import { Dices, Pause, Play, RotateCcw, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { parseNumber } from '../../core/typed-number.ts';
import type { Page } from '../page.ts';
import { SPEEDS } from '../session.ts';
import { clockText } from '../text.ts';
import { IconButton } from './widgets.tsx';

export function Transport(page: Page): JSX.Element {
  const { session } = page;
  const paused = session.paused.value;
  const { seed } = session.run.setup;
  const reseed = (input: HTMLInputElement): void => {
    session.attempt(() => session.restart({ seed: parseNumber(input.value, 'The seed') }));
    input.value = String(session.run.setup.seed);
  };
  return (
    <footer class="panel transport">
      <div class="transport-row">
        <IconButton icon={RotateCcw} label="Restart" onClick={() => session.restart()} />
        <IconButton
          class="primary"
          icon={paused ? Play : Pause}
          label={paused ? 'Play' : 'Pause'}
          onClick={() => (session.paused.value = !paused)}
        />
        <IconButton icon={StepForward} label="Step one tick" onClick={() => session.stepOnce()} />
        <select
          aria-label="Speed"
          value={session.speed.value}
          onChange={(event) => (session.speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        <Clock {...page} />
        <span class="spring" />
        <MeterReading {...page} />
        <label class="seed">
          Seed
          <input
            type="number"
            min={0}
            key={seed}
            defaultValue={seed}
            onChange={(event) => reseed(event.currentTarget)}
          />
        </label>
        <IconButton
          icon={Dices}
          label="Another seed"
          onClick={() => session.restart({ seed: Math.floor(Math.random() * 1e5) })}
        />
      </div>
    </footer>
  );
}

function Clock({ session }: Page): JSX.Element {
  void session.beat.value;
  const { tick } = session.run;
  return (
    <span class="clock">
      {clockText(tick)} <small>tick {tick}</small>
    </span>
  );
}

function MeterReading({ session, meter }: Page): JSX.Element | null {
  const reading = meter.reading.value;
  if (!reading || session.paused.value) return null;
  const behind = reading.speed < 0.85 * session.speed.value;
  return (
    <span class="meter">
      {behind && <b>reaching {reading.speed.toFixed(1)}× · </b>}
      {reading.framesPerSecond.toFixed(0)} fps · tick {reading.tick.toFixed(2)} ms · draw {reading.draw.toFixed(1)} ms
    </span>
  );
}
