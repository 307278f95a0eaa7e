export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { parts?: string[] };

/** For `_configureRenderOptions`. The part is rendered as its window opens, and after that it is left to our own code. */
export function renderOnce(part: string, options: RenderOptions): void {
  if (!options.isFirstRender) options.parts = options.parts?.filter((one) => one !== part);
}
