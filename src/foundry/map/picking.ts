import type { Point } from "../../core/geometry/points.js";
import { localize, notify } from "../../text.js";

/** Has the user click a point of the scene that they are viewing. `window` steps aside meanwhile. */
export async function pickPoint(
  hint: string,
  window?: HTMLElement,
): Promise<{ scene: Scene; point: Point } | undefined> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return void notify("warn", localize("TRIALS.Target.noScene"));

  window?.style.setProperty("visibility", "hidden");
  const click = await nextClick(localize("TRIALS.Target.picking", { hint }));
  window?.style.removeProperty("visibility");
  return click && { scene, point: canvas.canvasCoordinatesFromClient(click) };
}

/** A modal dialog over the whole page takes the click, so that Foundry does not open the door that is picked. */
function nextClick(instruction: string): Promise<Point | undefined> {
  const cover = document.createElement("dialog");
  cover.className = "tnt-picker";
  cover.append(Object.assign(document.createElement("p"), { textContent: instruction }));
  document.body.append(cover);
  cover.showModal();

  return new Promise((resolve) => {
    const finish = (point?: Point): void => {
      cover.remove();
      resolve(point);
    };
    cover.addEventListener("click", ({ clientX, clientY }) => finish({ x: clientX, y: clientY }));
    cover.addEventListener("close", () => finish());
    // Foundry would close every window on Escape.
    cover.addEventListener("keydown", (event) => event.stopPropagation());
  });
}
