// Foundry's HUD lies over the map, the tokens and the fog, and its coordinates are the scene's.

/** Each render empties the HUD. A layer goes under those that were added before it, and under a token's own HUD. */
export function keepInHud(layer: HTMLElement): void {
  Hooks.on("renderHeadsUpDisplayContainer", (_hud, element) => element.prepend(layer));
  document.getElementById("hud")?.prepend(layer);
}
