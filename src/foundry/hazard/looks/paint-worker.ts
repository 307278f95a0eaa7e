// Plays effects off the main thread, which is busy with cards and rolls at the very moment that a trap springs.
import type { Drawing } from "./paint/drawing.js";
import { playFrames, rehearse } from "./paint/frame.js";

/** A list is rehearsed. Each job is answered: a list when that is done, and a canvas when it has begun. */
export type PaintJob = { canvas: OffscreenCanvas; drawing: Drawing } | Drawing[];

self.onmessage = ({ data }: MessageEvent<PaintJob>) => {
  try {
    if (Array.isArray(data)) data.forEach(rehearse);
    else playFrames(data.canvas, data.drawing);
  } finally {
    self.postMessage(Array.isArray(data) ? "ready" : "playing");
  }
};
