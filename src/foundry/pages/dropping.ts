// The ways onto the map for a trial on a page: a drag, or a button and then a click.
import * as v from "valibot";
import { forEveryDocument } from "../../compat.js";
import { MODULE_ID } from "../../constants.js";
import type { Point } from "../../core/geometry/points.js";
import { refuse } from "../../core/trial/refusals.js";
import { localize, notify, notifyRefusal, reportError } from "../../text.js";
import { pickPoint } from "../map/picking.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { registerActions } from "../ui/actions.js";
import { PageEditor } from "./page-editor.js";
import type { PageType } from "./page-type.js";

export interface Where {
  scene: Scene;
  point: Point;
}

export interface Placer<Command = never, Form extends string = string> {
  pages: PageType<Command>;
  /** What its buttons in the sidebar have in `data-placeable`. */
  forms: readonly Form[];
  /** The language key of what the GM is told to click. */
  hint: string;
  /** Whether it takes this page when it is dragged from the journal's own list. Foundry makes a note of any other. */
  takes(page: TrialDocument<Command>): boolean;
  placeNew(form: Form, where: Where): Promise<unknown>;
  place(page: TrialDocument<Command>, where: Where): Promise<unknown>;
}

const DRAG_TYPE = `${MODULE_ID}.placeable`;

const placers: Placer[] = [];

/** One of these is given: the form of a new one, the id of an open editor, or a page's UUID. */
const sourceSchema = v.object({
  form: v.optional(v.string()),
  editor: v.optional(v.string()),
  uuid: v.optional(v.string()),
});
type Source = v.InferOutput<typeof sourceSchema>;

export function registerPlacer<Command, Form extends string>(placer: Placer<Command, Form>): void {
  placers.push(placer);
}

function sourceOf(element: HTMLElement): Source {
  const form = element.dataset.placeable || undefined;
  const uuid = element.closest<HTMLElement>("[data-trial]")?.dataset.trial;
  return form || uuid ? { form, uuid } : { editor: element.closest(".application")?.id };
}

function placerOf(form: string | undefined, page: object | null | undefined): Placer | undefined {
  return placers.find(({ forms, pages }) => (form ? forms.includes(form) : page && pages.owns(page)));
}

async function placeFrom({ form, editor, uuid }: Source, where: Where): Promise<unknown> {
  if (form) return placerOf(form, null)?.placeNew(form, where);
  const page = editor
    ? await PageEditor.saveOpen(editor)
    : ((await fromUuid(uuid ?? "")) as TrialDocument | null);
  if (page) return placerOf(undefined, page)?.place(page, where);
  return editor ?? notifyRefusal(refuse("trialGone"));
}

function isPlaceablePage({ type, uuid }: { type?: string; uuid?: string }): boolean {
  const page = type === "JournalEntryPage" && game.user.isGM && findDocument(uuid ?? "");
  return !!page && placers.some((placer) => placer.pages.owns(page) && placer.takes(page));
}

/** False when the drop is ours. */
function onCanvasDrop({ scene }: { scene: Scene | null }, drop: Point & { type?: string }): boolean {
  const source = (drop.type === DRAG_TYPE || isPlaceablePage(drop)) && v.safeParse(sourceSchema, drop);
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

export function followDrops(): void {
  Hooks.on("dropCanvasData", onCanvasDrop);
  forEveryDocument((page) => page.addEventListener("dragstart", onDragStart, { capture: true }));
  registerActions({
    async placeOnMap(_data, button) {
      if (!button) return;
      const source = sourceOf(button);
      const hint = placerOf(source.form, findDocument(source.uuid ?? ""))?.hint ?? "TRIALS.Piece.where";
      const where = await pickPoint(localize(hint), button.closest<HTMLElement>(".application") ?? undefined);
      if (where) await placeFrom(source, where);
    },
  });
}
