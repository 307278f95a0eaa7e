// Plays effects off the main thread, which is busy with cards and rolls at the very moment that a trap springs.
import type { Drawing } from "./paint/drawing.js";
import { playFrames } from "./paint/frame.js";

/** Null only asks whether it has started. */
export type PaintJob = { canvas: OffscreenCanvas; drawing: Drawing } | null;

self.onmessage = ({ data }: MessageEvent<PaintJob>) => {
  self.postMessage("heard");
  if (data) playFrames(data.canvas, data.drawing);
};
