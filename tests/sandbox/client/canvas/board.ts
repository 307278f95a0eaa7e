import { ApplicationV2, MarkupMixin } from "../apps/application.js";
import { writeObservers } from "../documents/backend.js";
import { canvas, game, isV14 } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { strict } from "../strict.js";
import { drawFeatures, drawGround, drawTokens } from "./drawing.js";
import { activateInput } from "./input.js";
import { ping } from "./pings.js";
import { releaseLost, tokenLayer } from "./tokens.js";
import { fitScene, pan, toScene, view } from "./view.js";
import { explore, isPointExplored, testVisibility } from "./vision.js";

const board = document.getElementById("board");

/** Each render empties it, so a module must add its elements again. */
class HeadsUpDisplayContainer extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { id: "hud", window: { frame: false, positioned: false } };

  _markup() {
    return "";
  }
}

/** Most writes change nothing on the map, and its shade is slow to paint. */
const drawnIn = new WeakMap();

function refresh() {
  releaseLost();
  explore();
  const [features, markup] = [board.querySelector(".features"), String(drawFeatures(canvas.scene))];
  if (drawnIn.get(features) !== markup) features.innerHTML = markup;
  drawnIn.set(features, markup);
  drawTokens(board.querySelector(".tokens"), canvas.scene);
}

async function draw(scene = null, level = undefined) {
  if (game.settings.get("core", "noCanvas")) return;
  tokenLayer.releaseAll();
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  Object.assign(canvas, {
    ready: false,
    scene,
    grid: scene?.grid ?? null,
    dimensions: scene?.dimensions ?? null,
  });
  if (isV14) canvas.level = scene?.levels.get(level) ?? scene?.levels.contents[0] ?? null;
  board.innerHTML = scene
    ? html`<div class="layers">
        ${drawGround(scene)}
        <div class="features"></div>
        <div class="tokens"></div>
      </div>`
    : "";
  if (scene) {
    fitScene();
    refresh();
  }
  await canvas.hud.render({ force: true });
  if (!scene || canvas.scene !== scene) return;
  canvas.ready = true;
  if (!game.user.isGM) game.user.character?.getActiveTokens()[0]?.control();
  Hooks.callAll("canvasReady", canvas);
  Hooks.callAll("sightRefresh", canvas.visibility);
}

function onWrite(doc, action, changes) {
  if (doc.documentName === "Scene") {
    const reshaped = ["grid", "width", "height", "padding", "levels", "tokenVision"].some(
      (key) => key in changes,
    );
    if (action === "delete") return doc.isView && draw(null);
    if (changes.active || (doc.isView && reshaped)) draw(doc);
    else if (doc.isView && changes.environment) Hooks.callAll("sightRefresh", canvas.visibility);
  } else if (canvas.scene && (doc.parent === canvas.scene || doc.documentName === "Actor")) {
    refresh();
    if (["Token", "Wall", "AmbientLight"].includes(doc.documentName))
      Hooks.callAll("sightRefresh", canvas.visibility);
  }
}

export function initializeCanvas() {
  const isOn = !game.settings.get("core", "noCanvas");
  Object.assign(canvas, {
    draw,
    pan,
    // Foundry pans by moving its stage's pivot to the point in the middle of the view.
    stage: isOn ? { pivot: view } : undefined,
    ping,
    canvasCoordinatesFromClient: toScene,
    dimensions: null,
    loading: false,
    // With the canvas off, none of its layers exist.
    hud: isOn ? new HeadsUpDisplayContainer() : undefined,
    tokens: isOn ? tokenLayer : undefined,
    visibility: isOn ? strict("canvas.visibility", { testVisibility }) : undefined,
    fog: isOn ? strict("canvas.fog", { isPointExplored }) : undefined,
    async animatePan(target) {
      pan(target);
      return true;
    },
    ...(isV14 && { level: null }),
  });
  activateInput(board);
  writeObservers.push(onWrite);
}
