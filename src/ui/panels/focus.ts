/** What Tab stops on inside an element, in order. */
export function tabStopsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>('button, input, select, textarea, summary, [tabindex]')].filter(
    (each) => each.tabIndex >= 0 && !each.matches(':disabled') && each.checkVisibility(),
  );
}

/**
 * A browser drops the focus when its control is removed, moved or disabled, as one that deletes or reorders often is.
 * For someone on the keyboard, this hands it to what is now in that place. Returns a function that stops it.
 */
export function keepFocusIn(panel: HTMLElement): () => void {
  let held: { control: HTMLElement; before: HTMLElement[] } | undefined;
  const life = new AbortController();
  const note = ({ target }: FocusEvent): void => {
    const control = target as HTMLElement;
    const stops = panel.contains(control) && control.matches(':focus-visible') ? tabStopsIn(panel) : [];
    held = stops.includes(control) ? { control, before: stops.slice(0, stops.indexOf(control)) } : undefined;
  };
  addEventListener('focusin', note, life);
  addEventListener('pointerdown', () => (held = undefined), life);

  const observer = new MutationObserver(() => {
    if (!held || !document.hasFocus() || document.activeElement!.matches(':not(body, :disabled)')) return;
    const { control, before } = held;
    const stops = tabStopsIn(panel);
    const previous = stops.indexOf(before.findLast((each) => stops.includes(each))!);
    // What follows a disabled button may be a bin, which a repeated key would press.
    const heir = control.isConnected ? stops[previous] : (stops[previous + 1] ?? stops[previous]);
    (stops.includes(control) ? control : heir)?.focus();
  });
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    life.abort();
    observer.disconnect();
  };
}
