// The token layer: a placeable for each token of the viewed scene, and which of them the user controls.
import { canvas, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { guard, strict } from "../strict.js";
import { isTokenShown } from "./drawing.js";
import { testVisibility } from "./vision.js";

const placeables = new WeakMap();
const controlled = new Set();

class Token {
  /** Tokens are not animated. */
  movementAnimationPromise = null;

  /** What is dragged here is only a picture. */
  isPreview = false;

  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  /** Whether this user is shown it. */
  get visible() {
    return document.querySelector(`#board [data-token-id="${this.id}"]`) !== null;
  }
  /** The first is along its foot, and the second along its top. */
  get bars() {
    const visible = document.querySelector(`#board [data-token-id="${this.id}"] .bar:not([hidden])`) !== null;
    return { visible, bar1: { visible }, bar2: { visible: false } };
  }
  get controlled() {
    return controlled.has(this);
  }
  /** A GM who has selected a token sees others through its eyes. */
  get isVisible() {
    const token = this.document;
    if (!game.user.isGM || this.controlled) return isTokenShown(token);
    return testVisibility(token.getCenterPoint(), { tolerance: token.parent.grid.size / 4 });
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.document._isControllable) this.#setControlled(true);
    return this.controlled;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers) targets.clear();
    if (targeted) targets.add(this);
    else targets.delete(this);
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  #setControlled(value) {
    if (value === this.controlled) return;
    controlled[value ? "add" : "delete"](this);
    document.querySelector(`#board [data-token-id="${this.id}"]`)?.classList.toggle("controlled", value);
    Hooks.callAll("controlToken", this, value);
  }
}
guard(
  Token.prototype,
  () => "Token placeable",
  () => false,
);

export function placeableOf(token) {
  if (canvas.scene?.tokens.get(token.id) !== token) return null;
  if (!placeables.has(token)) placeables.set(token, new Token(token));
  return placeables.get(token);
}

/** Lets go of the tokens that were deleted, hidden or given away. */
export function releaseLost() {
  for (const token of controlled)
    if (!token.document.object || !token.document._isControllable) token.release();
}

export const tokenLayer = strict("canvas.tokens", {
  get placeables() {
    return canvas.scene?.tokens.map(placeableOf) ?? [];
  },
  get controlled() {
    return [...controlled];
  },
  get: (id) => canvas.scene?.tokens.get(id)?.object,
  releaseAll: () => tokenLayer.controlled.filter((token) => token.release()).length,
});
