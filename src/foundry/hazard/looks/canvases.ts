// Turns a drawing into a canvas: still, or playing in a worker, or on the page if no worker can start.
import { MODULE_ID } from "../../../constants.js";
import type { PaintJob } from "./paint-worker.js";
import type { Context, Drawing } from "./paint/drawing.js";
import { drawFrame, playFrames, rehearse } from "./paint/frame.js";

/** In pixels. A canvas that would be larger is drawn coarser. */
const LARGEST = { still: 1600 ** 2, moving: 900 ** 2 };
/** An effect waits no longer than this for the worker's script. */
const WORKER_WAIT_MS = 1000;
/** Nor than this for a rehearsal. */
const REHEARSAL_WAIT_MS = 2000;

/** By look and element. */
const rehearsals = new Map<string, Promise<unknown>>();
/** The worker answers in the order that it is asked. */
const awaitingAnswer: (() => void)[] = [];
let starting: Promise<unknown> | undefined;
let readyWorker: Worker | undefined;
/** One that is late to start is taken up by the next effect, which it can rehearse. */
let worker: Worker | undefined;

/** No rule depends on an effect, so a failed one is only logged. */
export function skip(error: unknown): void {
  console.warn(`${MODULE_ID} | An effect was skipped.`, error);
}

export function attempt(task: () => void): void {
  try {
    task();
  } catch (error) {
    skip(error);
  }
}

/** It resolves whether or not a worker could start. */
function startWorker(): Promise<unknown> {
  return (starting ??= new Promise((resolve) => {
    const started = new Worker(new URL("./paint-worker.ts", import.meta.url), { type: "module" });
    awaitingAnswer.push(() => resolve((readyWorker = started)));
    started.onmessage = ({ data }) => data === "ready" && awaitingAnswer.shift()?.();
    started.onerror = (event) => {
      event.preventDefault();
      resolve(readyWorker && skip(event.message));
    };
    started.postMessage([] satisfies PaintJob);
    window.setTimeout(resolve, WORKER_WAIT_MS);
  }).catch(() => undefined));
}

function rehearseOnce(drawing: Drawing): Promise<unknown> {
  const key = `${drawing.painter} ${drawing.element}`;
  const rehearsal =
    rehearsals.get(key) ??
    new Promise<void>((resolve) => {
      if (!worker) return resolve(rehearse(drawing));
      worker.postMessage([drawing] satisfies PaintJob);
      awaitingAnswer.push(resolve);
      window.setTimeout(resolve, REHEARSAL_WAIT_MS);
    }).catch(skip);
  rehearsals.set(key, rehearsal);
  return rehearsal;
}

/** It resolves when these can be played from their first frame, or have been waited for long enough. */
export async function prepareToPlay(drawings: Drawing[] = []): Promise<void> {
  await startWorker();
  if (worker !== readyWorker) rehearsals.clear();
  worker = readyWorker;
  await Promise.all(drawings.map(rehearseOnce));
}

function blankCanvas({ box }: Drawing, pixelsPerSquare: number, most: number): HTMLCanvasElement {
  const scale = Math.min(pixelsPerSquare, Math.sqrt(most / (box.width * box.height)));
  const size = { width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) };
  return Object.assign(document.createElement("canvas"), size);
}

export function stillCanvas(drawing: Drawing, pixelsPerSquare: number, time = 0): HTMLCanvasElement {
  const canvas = blankCanvas(drawing, pixelsPerSquare, LARGEST.still);
  drawFrame(canvas.getContext("2d") as Context, drawing, time);
  return canvas;
}

/** It starts at once, and is blank when it has finished. */
export function playingCanvas(drawing: Drawing, pixelsPerSquare: number): HTMLCanvasElement {
  const canvas = blankCanvas(drawing, pixelsPerSquare, LARGEST.moving);
  if (!worker) playFrames(canvas, drawing);
  else {
    const job: PaintJob = { canvas: canvas.transferControlToOffscreen(), drawing };
    worker.postMessage(job, [job.canvas]);
  }
  return canvas;
}
