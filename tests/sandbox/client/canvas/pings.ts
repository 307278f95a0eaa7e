import { signal } from "../connection.js";
import { canvas } from "../globals.js";
import { fail } from "../strict.js";

/** Each point that this client would have seen pinged. */
export const pings = [];

export function receivePing({ sceneId, x, y }) {
  if (canvas.scene?.id === sceneId) pings.push({ x, y });
}

/** A point that is off the canvas is not pinged. */
export async function ping({ x, y }) {
  if (!canvas.ready) fail("canvas.ping needs a drawn canvas.");
  const { width, height } = canvas.dimensions;
  if (!(x >= 0 && x < width && y >= 0 && y < height)) return false;
  const data = { sceneId: canvas.scene.id, x, y };
  signal("ping", data);
  receivePing(data);
  return true;
}
