// A target is picked by clicking the map or dropping a document, never by typing an id.
import type { Point } from "../../core/geometry/points.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize, notify } from "../../text.js";
import { handlerFor, type Linked } from "./registry.js";

function asTarget(kind: string, document: Linked | undefined): Target | undefined {
  if (document)
    return {
      uuid: document.uuid,
      name: handlerFor(kind).targeting?.nameOf?.(document) ?? document.name ?? "",
    };
  notify("warn", localize(`TRIALS.TargetHint.${kind}`));
  return undefined;
}

export async function targetDroppedIn(event: DragEvent, kind: string): Promise<Target | undefined> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    uuid?: string;
  };
  const document: unknown = uuid ? await fromUuid(uuid) : null;
  return asTarget(kind, document ? handlerFor(kind).targeting?.accept(document) : undefined);
}

/** The window steps aside while the GM clicks. */
export async function pickTarget(kind: string, window: HTMLElement): Promise<Target | undefined> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return void notify("warn", localize("TRIALS.Target.noScene"));

  window.style.visibility = "hidden";
  const click = await nextClick(
    localize("TRIALS.Target.picking", { hint: localize(`TRIALS.TargetHint.${kind}`) }),
  );
  window.style.visibility = "";
  return (
    click &&
    asTarget(kind, handlerFor(kind).targeting?.at?.(scene, canvas.canvasCoordinatesFromClient(click)))
  );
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
