const DEBOUNCE_MS = 20;

const views: (() => void)[] = [];
let timer: number | undefined;

/** Has `draw` called with the result of `read` whenever that changes. A needless redraw would swallow a click. */
export function watch<T>(read: () => T, draw: (view: T) => unknown): void {
  let drawn = "";
  views.push(() => {
    const view = read();
    const fingerprint = JSON.stringify(view);
    if (fingerprint === drawn) return;
    drawn = fingerprint;
    draw(view);
  });
}

export function refreshViews(): void {
  timer ??= window.setTimeout(() => {
    timer = undefined;
    if (game.ready) for (const refresh of views) refresh();
  }, DEBOUNCE_MS);
}

/** Nested documents raise no hooks of their own when they come and go with a parent, so parents are listed too. */
export function refreshOnChangesTo(...documentNames: string[]): void {
  for (const name of documentNames) {
    for (const change of ["create", "update", "delete"]) {
      // Every document type has these three hooks; the typings cannot tell from a composed name.
      Hooks.on(`${change}${name}` as "updateActor", refreshViews);
    }
  }
}
