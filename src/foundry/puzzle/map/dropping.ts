// The ways onto the map: a drag, or a button and then a click.
import * as v from "valibot";
import { forEveryDocument } from "../../../compat.js";
import { MODULE_ID } from "../../../constants.js";
import { LEVER_FORMS } from "../../../core/puzzle/lever.js";
import { refuse } from "../../../core/trial/refusals.js";
import { localize, notify, notifyRefusal, reportError } from "../../../text.js";
import { pickPoint } from "../../map/picking.js";
import { PageEditor } from "../../pages/page-editor.js";
import { findDocument } from "../../trial/document.js";
import { registerActions } from "../../ui/actions.js";
import { isPuzzlePage } from "../model.js";
import { definitionOf } from "../pages.js";
import { canBePlaced } from "./placements.js";
import { place, placeLever, type Where } from "./placing.js";

const DRAG_TYPE = `${MODULE_ID}.mechanism`;

/** One of these is given: a new lever's form, the id of an open maker, or a page's UUID. */
const sourceSchema = v.object({
  form: v.optional(v.picklist(LEVER_FORMS)),
  editor: v.optional(v.string()),
  uuid: v.optional(v.string()),
});
type Source = v.InferOutput<typeof sourceSchema>;

function sourceOf(element: HTMLElement): Source {
  const form = LEVER_FORMS.find((one) => one === element.dataset.placeable);
  const uuid = element.closest<HTMLElement>("[data-trial]")?.dataset.trial;
  return form || uuid ? { form, uuid } : { editor: element.closest(".application")?.id };
}

async function placeFrom({ form, editor, uuid }: Source, where: Where): Promise<void> {
  if (form) return placeLever(form, where);
  const page = editor ? await PageEditor.saveOpen(editor) : await fromUuid(uuid ?? "");
  if (page && isPuzzlePage(page)) await place(page, where);
  else if (!editor) notifyRefusal(refuse("trialGone"));
}

/** A page from the journal's own list. Foundry makes a note of any that is no mechanism. */
function isMechanismPage({ type, uuid }: { type?: string; uuid?: string }): boolean {
  const page = type === "JournalEntryPage" && game.user.isGM && findDocument(uuid ?? "");
  const definition = page && isPuzzlePage(page) && definitionOf(page);
  return !!definition && canBePlaced(definition);
}

/** False when the drop is ours. */
function onCanvasDrop(
  { scene }: { scene: Scene | null },
  drop: { type?: string; x: number; y: number },
): boolean {
  const source = (drop.type === DRAG_TYPE || isMechanismPage(drop)) && v.safeParse(sourceSchema, drop);
  if (!source || !source.success) return true;
  if (!scene || !game.user.isGM)
    notify("warn", localize(scene ? "TRIALS.Refusal.gmOnly" : "TRIALS.Target.noScene"));
  else placeFrom(source.output, { scene, point: { x: drop.x, y: drop.y } }).catch(reportError);
  return false;
}

function onDragStart(event: DragEvent): void {
  const element =
    (event.target as Partial<HTMLElement>).matches?.(".tnt [data-placeable]") &&
    (event.target as HTMLElement);
  if (!element) return;
  // The journal or the sidebar would put its own data in its place.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, ...sourceOf(element) }));
}

export function registerDropping(): void {
  Hooks.on("dropCanvasData", onCanvasDrop);
  forEveryDocument((page) => page.addEventListener("dragstart", onDragStart, { capture: true }));
  registerActions({
    async placeOnMap(_data, button) {
      const source = button && sourceOf(button);
      const inTheWay = button?.closest<HTMLElement>(".application") ?? undefined;
      const where = source && (await pickPoint(localize("TRIALS.Piece.where"), inTheWay));
      if (source && where) await placeFrom(source, where);
    },
  });
}
