import type { JSX } from 'preact';
import { PHASES } from '../../sim/run.ts';
import type { Page } from '../page.ts';

const COLORS = { sense: '#63c7e6', decide: '#f6c14b', act: '#7be08f', move: '#b9a0f5', resolve: '#f59ac2' };

export function MeterReading({ session: { player }, meter }: Page): JSX.Element | null {
  const reading = meter.reading.value;
  if (!reading || player.paused.value) return null;
  const { framesPerSecond, speed, parts, draw } = reading;
  const tick = PHASES.reduce((sum, phase) => sum + parts[phase], 0);
  const details = [
    ...PHASES.map((phase) => `${phase} ${parts[phase].toFixed(3)} ms`),
    `a frame's drawing ${draw.toFixed(1)} ms`,
  ];
  return (
    <span class="meter" title={details.join('\n')}>
      {speed > 0 && speed < 0.85 * player.speed.value && <b>reaching {speed.toFixed(1)}×</b>}
      {framesPerSecond.toFixed(0)} fps · tick {tick.toFixed(2)} ms
      <span class="parts">
        {PHASES.map((phase) => (
          <i
            key={phase}
            style={{ flexGrow: Math.round((100 * parts[phase]) / (tick || 1)), background: COLORS[phase] }}
          />
        ))}
      </span>
    </span>
  );
}
