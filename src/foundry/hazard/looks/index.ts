// What a hazard looks and sounds like on the map. docs/architecture.md follows one effect from end to end.
import { onStateChanges } from "../state-changes.js";
import { attempt } from "./canvases.js";
import { registerLayer } from "./layer.js";
import { playChange } from "./playing.js";
import { registerTraces } from "./traces.js";

export function registerLooks(): void {
  registerLayer();
  registerTraces();
  onStateChanges((change) => attempt(() => playChange(change)));
}
