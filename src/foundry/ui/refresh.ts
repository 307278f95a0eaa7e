const DEBOUNCE_MS = 20;

const views: (() => void)[] = [];

/** Gives a function whose calls, however many come in a moment, run `task` once. */
export function debounced(task: () => unknown, milliseconds = DEBOUNCE_MS): () => void {
  let timer: number | undefined;
  return () => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (game.ready) task();
    }, milliseconds);
  };
}

/**
 * Has `draw` called with the result of `read` whenever that changes. A needless redraw would swallow a click.
 * `shown` picks the plain data out of a result that holds more. It gives a function that looks at once.
 */
export function watch<T>(
  read: () => T,
  draw: (view: T) => unknown,
  shown = (view: T): unknown => view,
): () => void {
  let drawn = "";
  const refresh = (): void => {
    const view = read();
    const fingerprint = JSON.stringify(shown(view));
    if (fingerprint === drawn) return;
    drawn = fingerprint;
    draw(view);
  };
  onRefresh(refresh);
  return refresh;
}

/** For a view that works out for itself whether it has changed. */
export function onRefresh(refresh: () => void): void {
  views.push(refresh);
}

const holds = new Set<Promise<unknown>>();

export const refreshViews = debounced(() => holds.size === 0 && views.forEach((refresh) => refresh()));

/** Leaves every view as it is until then, such as while dice tumble. */
export function holdViews(until: Promise<unknown>): void {
  const hold = Promise.allSettled([until]).then(() => {
    holds.delete(hold);
    refreshViews();
  });
  holds.add(hold);
}

export async function viewsReleased(): Promise<void> {
  while (holds.size > 0) await Promise.all(holds);
}

export function onChangesTo(documentNames: string[], listener: (document: { uuid: string }) => void): void {
  for (const name of documentNames) {
    for (const change of ["create", "update", "delete"]) {
      // Every document type has these three hooks; the typings cannot tell from a composed name.
      Hooks.on(`${change}${name}` as "updateActor", listener);
    }
  }
}

/** Nested documents raise no hooks of their own when they come and go with a parent, so parents are listed too. */
export function refreshOnChangesTo(...documentNames: string[]): void {
  onChangesTo(documentNames, refreshViews);
}
