export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { parts?: string[] };

/** For `_configureRenderOptions`. After a window's first render, its part named "board" belongs to its display. */
export function renderBoardOnce(options: RenderOptions): void {
  if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "board");
}
