import { trackPointer } from "../apps/frame.js";
import { getDragEventData } from "../apps/text-editor.js";
import { canvas, game, ui } from "../globals.js";
import { Hooks } from "../hooks.js";
import { fitScene, pan, toScene, view } from "./view.js";

const DRAG_THRESHOLD = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const tokenAt = (element) => canvas.scene?.tokens.get(element?.closest("#board .token")?.dataset.tokenId);

/** The token that the arrow keys move: the one last clicked, or else the user's character. */
let controlledId;

function moveBy(token, dx, dy, method) {
  const snapped = !canvas.grid.isGridless;
  const { x, y } = token.getSnappedPosition({ x: token.x + dx, y: token.y + dy });
  const dragged = method === "dragging";
  return token.move(
    { x, y, snapped, explicit: dragged, checkpoint: true },
    { method, autoRotate: true, showRuler: dragged },
  );
}

function dragToken(event, token) {
  const element = event.target.closest(".token");
  const ghost = element.cloneNode();
  ghost.className = "token ghost";
  ghost.removeAttribute("data-token-id");
  trackPointer(
    event,
    (dx, dy) => {
      ghost.style.translate = `${dx / view.scale}px ${dy / view.scale}px`;
      if (!ghost.isConnected) element.closest(".layers").append(ghost);
    },
    (dx, dy) => {
      ghost.remove();
      if (Math.hypot(dx, dy) >= DRAG_THRESHOLD) moveBy(token, dx / view.scale, dy / view.scale, "dragging");
    },
  );
}

function onPointerDown(event) {
  if (!canvas.ready || event.target.closest(".door-control")) return;
  const token = tokenAt(event.target);
  if (event.button === 0 && token?.isOwner) return dragToken(event, token);
  const { x, y, scale } = view;
  trackPointer(event, (dx, dy) => pan({ x: x - dx / scale, y: y - dy / scale }));
}

/** A left click opens or closes a door, and a GM's right click locks or unlocks it. */
function onDoorClick(event) {
  event.preventDefault();
  const wall = canvas.scene?.walls.get(event.target.dataset.wallId);
  if (!wall) return;
  if (event.button === 2) return game.user.isGM && !wall.isOpen && wall.update({ ds: wall.ds === 2 ? 0 : 2 });
  if (wall.ds === 2) ui.notifications.info("The door is locked.");
  else wall.update({ ds: wall.isOpen ? 0 : 1 });
}

function onKeyDown(event) {
  if (!canvas.ready || !ARROWS[event.key] || !event.target.matches("body, #board *")) return;
  const token = canvas.scene.tokens.get(controlledId) ?? game.user.character?.getActiveTokens()[0];
  if (!token?.isOwner) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  moveBy(token, across * canvas.grid.sizeX, down * canvas.grid.sizeY, "keyboard");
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
  board.addEventListener("focusin", ({ target }) => (controlledId = tokenAt(target)?.id ?? controlledId));
  board.addEventListener("dblclick", ({ target }) => tokenAt(target)?.actor?.sheet.render({ force: true }));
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
