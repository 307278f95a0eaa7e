// Draws the viewed scene's mechanisms in Foundry's HUD, whose coordinates are the scene's. It is patched in place, so that pieces move.
import morphdom from "morphdom";
import type { MechanismBoard } from "../../../core/puzzle/mechanism-board.js";
import { reportError } from "../../../text.js";
import { playSound } from "../../sound/index.js";
import { bindActions } from "../../ui/actions.js";
import { debounced, onRefresh, refreshOnChangesTo, refreshViews } from "../../ui/refresh.js";
import { renderPanel } from "../../ui/templates.js";
import { showChanges } from "../pieces/changes.js";
import { asDragged, letGmArrange } from "./arranging.js";
import { type MapMechanism, mechanismOf, seenOf } from "./drawing.js";
import { placedOn } from "./placements.js";
import { clipAround, fadeWhileDragging } from "./token-holes.js";

interface Drawn {
  element: HTMLElement;
  fingerprint: string;
  /** Each as JSON, so that only those which change are drawn again. */
  pieces: Set<string>;
  /** As it last stood, seen or not, so that what changed out of sight is not acted out later. */
  board: MechanismBoard;
  isSolved: boolean;
}

const layer = Object.assign(document.createElement("div"), { className: "tnt tnt-mechanisms" });

/** Sight changes with every frame of a move, and these do not. */
let mechanisms: MapMechanism[] = [];
const drawn = new Map<string, Drawn>();

function cutHoles(): void {
  for (const { placed, pieces } of mechanisms) {
    const ground = drawn.get(placed.page.uuid)?.element.querySelector<HTMLElement>(".tnt-ground");
    if (ground) ground.style.clipPath = clipAround(placed.scene, pieces);
  }
}

async function draw(mechanism: MapMechanism): Promise<void> {
  const [{ board, placed, isSolved }, context] = [mechanism, seenOf(mechanism)];
  const own = drawn.get(placed.page.uuid) ?? {
    element: layer.appendChild(document.createElement("div")),
    fingerprint: "",
    pieces: new Set<string>(),
    board,
    isSolved,
  };
  drawn.set(placed.page.uuid, own);
  const pieces = context?.pieces.map((piece) => JSON.stringify(piece)) ?? [];
  const fingerprint = JSON.stringify(context && { ...context, pieces: null }) + pieces.join();
  if (fingerprint !== own.fingerprint) {
    own.fingerprint = fingerprint;
    const changed = context?.pieces.map((piece, index) =>
      own.pieces.has(pieces[index] ?? "") ? { id: piece.id, isAsDrawn: true } : piece,
    );
    const html = context
      ? await renderPanel({ template: "puzzle/on-map", context: { ...context, pieces: changed } })
      : "";
    if (own.fingerprint !== fingerprint) return;
    morphdom(own.element, `<div>${html}</div>`, {
      childrenOnly: true,
      onBeforeElUpdated: (now, next) => !next.hasAttribute("data-as-drawn") && !now.isEqualNode(next),
    });
    own.pieces = new Set(pieces);
    cutHoles();
  }
  if (own.board !== board) showChanges(own.element, own.board, board);
  if (context && isSolved && !own.isSolved) playSound("solved");
  Object.assign(own, { board, isSolved });
}

function drawAll(): void {
  for (const [uuid, { element }] of drawn)
    if (!mechanisms.some(({ placed }) => placed.page.uuid === uuid) && drawn.delete(uuid)) element.remove();
  for (const mechanism of mechanisms) draw(mechanism).catch(reportError);
}

function refresh(): void {
  mechanisms = placedOn(canvas.ready ? canvas.scene : null).map((placed) => mechanismOf(asDragged(placed)));
  drawAll();
}

export function showMechanisms(): void {
  if (game.user.isGM) letGmArrange(layer, refresh);
  bindActions(layer);
  // A click must leave the focus where it was, as Foundry's keys do not move a token while a button has it.
  layer.addEventListener("mousedown", (event) => event.preventDefault());
  onRefresh(refresh);
  refreshOnChangesTo("Scene");
  const followSight = debounced(() => {
    if (!canvas.ready) return;
    drawAll();
    cutHoles();
  });
  // First among the HUD's children, so that a token's own HUD covers it.
  Hooks.on("renderHeadsUpDisplayContainer", (_hud, element) => element.prepend(layer));
  document.getElementById("hud")?.prepend(layer);
  Hooks.on("canvasReady", refreshViews);
  Hooks.on("canvasTearDown", () => {
    mechanisms = [];
    drawAll();
  });
  for (const hook of ["sightRefresh", "createToken", "updateToken", "deleteToken"] as const)
    Hooks.on(hook, () => void (mechanisms.length > 0 && followSight()));
  // It is raised in every frame of a token's walk.
  Hooks.on("refreshToken", cutHoles);
  fadeWhileDragging(layer);
}
