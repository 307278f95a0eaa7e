// Pan and zoom. The board's layers and #hud share one transform, so both use scene pixels.
import { canvas } from "../globals.js";
import { Hooks } from "../hooks.js";

const SIDEBAR_WIDTH = 350;
const USERS_HEIGHT = 40;

/** `x` and `y` are the scene point in the middle of the part of the window that the sidebar leaves free. */
export const view = { x: 0, y: 0, scale: 1 };

const middle = () => ({ x: (innerWidth - SIDEBAR_WIDTH) / 2, y: (innerHeight - USERS_HEIGHT) / 2 });

export function toScreen({ x, y }) {
  return { x: middle().x + (x - view.x) * view.scale, y: middle().y + (y - view.y) * view.scale };
}

export function toScene({ x, y }) {
  return { x: view.x + (x - middle().x) / view.scale, y: view.y + (y - middle().y) / view.scale };
}

export function pan({ x = view.x, y = view.y, scale = view.scale } = {}) {
  Object.assign(view, { x, y, scale: Math.clamp(scale, 0.05, 3) });
  const origin = toScreen({ x: 0, y: 0 });
  const { width, height } = canvas.scene.dimensions;
  const { style } = document.getElementById("stage");
  style.setProperty("--view", `translate(${origin.x}px, ${origin.y}px) scale(${view.scale})`);
  style.setProperty("--scene-width", `${width}px`);
  style.setProperty("--scene-height", `${height}px`);
  Hooks.callAll("canvasPan", canvas, { ...view });
}

export function fitScene() {
  const { x, y, width, height } = canvas.scene.dimensions.sceneRect;
  pan({ x: x + width / 2, y: y + height / 2, scale: 2 * Math.min(middle().x / width, middle().y / height) });
}
