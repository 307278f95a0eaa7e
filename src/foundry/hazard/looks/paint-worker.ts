// Plays effects off the main thread, which is busy with cards and rolls at the very moment that a trap springs.
import type { Drawing } from "./paint/drawing.js";
import { playFrames, rehearse } from "./paint/frame.js";

/** A list is rehearsed, and answered when that is done. */
export type PaintJob = { canvas: OffscreenCanvas; drawing: Drawing } | Drawing[];

self.onmessage = ({ data }: MessageEvent<PaintJob>) => {
  if (!Array.isArray(data)) return playFrames(data.canvas, data.drawing);
  try {
    data.forEach(rehearse);
  } finally {
    self.postMessage("ready");
  }
};
