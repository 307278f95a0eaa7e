import { trackPointer } from "../apps/frame.js";
import { getDragEventData } from "../apps/text-editor.js";
import { canvas, CONFIG, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { isHeldByPause } from "./door-control.js";
import { tokenLayer } from "./tokens.js";
import { fitScene, pan, toScene, view } from "./view.js";

const DRAG_THRESHOLD = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const tokenAt = (element) => canvas.scene?.tokens.get(element?.closest("#board .token")?.dataset.tokenId);

/** Every controlled token moves in one operation. */
function moveBy(dx, dy, method) {
  if (isHeldByPause()) return;
  const snapped = !canvas.grid.isGridless;
  const dragged = method === "dragging";
  const movement = {};
  for (const { document: token } of tokenLayer.controlled) {
    const { x, y, elevation } = token.getSnappedPosition({ x: token.x + dx, y: token.y + dy });
    // A key snaps the elevation as well, and a drag does not (core issue 13011).
    const waypoints = [
      { x, y, ...(!dragged && { elevation }), snapped, explicit: dragged, checkpoint: true },
    ];
    movement[token.id] = { waypoints, method, autoRotate: true, showRuler: dragged };
  }
  const updates = Object.keys(movement).map((_id) => ({ _id }));
  canvas.scene.updateEmbeddedDocuments("Token", updates, { movement });
}

function dragTokens(event) {
  const layers = event.target.closest(".layers");
  const ghosts = [...layers.querySelectorAll(".token.controlled")].map((element) => {
    const ghost = element.cloneNode();
    ghost.className = "token ghost";
    ghost.removeAttribute("data-token-id");
    return ghost;
  });
  trackPointer(
    event,
    (dx, dy) => {
      for (const ghost of ghosts) ghost.style.translate = `${dx / view.scale}px ${dy / view.scale}px`;
      layers.append(...ghosts);
    },
    (dx, dy) => {
      for (const ghost of ghosts) ghost.remove();
      if (Math.hypot(dx, dy) >= DRAG_THRESHOLD) moveBy(dx / view.scale, dy / view.scale, "dragging");
    },
  );
}

/** Shift adds a token or takes it out. Pressing one that is already controlled keeps the others, for a drag. */
function pressToken(event, token) {
  if (token.controlled && event.shiftKey) return token.release();
  if (token.controlled || token.control({ releaseOthers: !event.shiftKey })) dragTokens(event);
}

function onPointerDown(event) {
  if (!canvas.ready || event.target.closest(".door-control")) return;
  const token = tokenAt(event.target);
  if (event.button === 0 && token?.isOwner) return pressToken(event, token.object);
  const { x, y, scale } = view;
  trackPointer(
    event,
    (dx, dy) => pan({ x: x - dx / scale, y: y - dy / scale }),
    (dx, dy) =>
      !token && event.button === 0 && Math.hypot(dx, dy) < DRAG_THRESHOLD && tokenLayer.releaseAll(),
  );
}

function onDoorClick(event) {
  event.preventDefault();
  const document = canvas.scene?.walls.get(event.target.dataset.wallId);
  if (!document) return;
  const control = new CONFIG.Canvas.doorControlClass({ document });
  return event.button === 2 ? control._onRightDown(event) : control._onMouseDown(event);
}

function openSheet({ target }) {
  const token = tokenAt(target);
  if (token?.actor?.testUserPermission(game.user, "LIMITED"))
    token.actor.sheet.render({ force: true, token });
}

function onKeyDown(event) {
  if (!game.ready || !event.target.matches("body, #board *")) return;
  if (event.code === "Space" && game.user.isGM && !event.target.matches("button"))
    game.togglePause(!game.paused, { broadcast: true });
  if (!ARROWS[event.key] || !tokenLayer.controlled.length) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  moveBy(across * canvas.grid.sizeX, down * canvas.grid.sizeY, "keyboard");
}

function onDrop(event) {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!canvas.ready || !data.type) return;
  Hooks.call(
    "dropCanvasData",
    canvas,
    { ...data, ...toScene({ x: event.clientX, y: event.clientY }) },
    event,
  );
}

export function activateInput(board) {
  board.addEventListener("pointerdown", onPointerDown);
  board.addEventListener("click", onDoorClick);
  board.addEventListener("contextmenu", onDoorClick);
  board.addEventListener("keyup", ({ key, target }) => key === "Tab" && tokenAt(target)?.object.control());
  board.addEventListener("dblclick", openSheet);
  board.addEventListener(
    "wheel",
    ({ deltaY }) => canvas.ready && pan({ scale: view.scale * (deltaY < 0 ? 1.1 : 1 / 1.1) }),
    { passive: true },
  );
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", onDrop);
  addEventListener("keydown", onKeyDown);
  addEventListener("resize", () => canvas.ready && fitScene());
}
