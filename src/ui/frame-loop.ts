import { effect } from '@preact/signals';
import type { Page } from './page.ts';

/** Panels are redrawn at most this often, in milliseconds. */
const BEAT = 160;

/** Plays and draws, frame after frame, until `stopped` is aborted. */
export function runFrameLoop({ session, stage, meter }: Page, stopped: AbortSignal): void {
  let last = performance.now();
  let lastBeat = 0;
  let unseen = false;
  let chosen = true;

  const effects = [
    effect(() => {
      const { view, run } = session.showing.value!;
      stage.show(view, run.yard.layout);
    }),
    effect(() => stage.setQuality(meter.quality.value)),
    effect(() => {
      void [session.showing.value, session.selected.value, session.overlays.value];
      chosen = true;
    }),
  ];
  stopped.addEventListener('abort', () => effects.forEach((dispose) => dispose()));

  requestAnimationFrame(function frame(now) {
    if (stopped.aborted) return;
    requestAnimationFrame(frame);
    const seconds = Math.max(0, now - last) / 1000;
    last = now;
    const [began, tickBefore] = [performance.now(), session.run.tick];
    const changed = session.advance(seconds) || chosen;
    const simulated = performance.now();
    chosen = false;
    const drew = stage.draw(session.moment(), undefined, session.camera.value, seconds, changed);
    unseen ||= changed;
    if (unseen && (session.paused.value || now - lastBeat > BEAT)) {
      [unseen, lastBeat] = [false, now];
      session.beat.value++;
    }
    if (drew)
      meter.noteFrame(
        seconds,
        Math.max(0, session.run.tick - tickBefore),
        simulated - began,
        performance.now() - simulated,
      );
  });
}
