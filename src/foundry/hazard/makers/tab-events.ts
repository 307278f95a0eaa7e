// Handles the events of a tab's form.
import { localize, notify, reportError } from "../../../text.js";
import { type ActionData, registerActions } from "../../ui/actions.js";
import { startDrag } from "../dragging.js";
import { type Blueprint } from "../library.js";
import { runWithoutMap } from "../play/gm-dialogs.js";
import { saveAsItem } from "../sheet/editing.js";
import { addToPlan, hazardEntry } from "./encounter-plan.js";
import { Redrawer } from "./redrawing.js";
import type { MakerTab } from "./tab.js";

/** Draws the tab again if a change gives true. */
export type DrawAfter = (change: boolean | Promise<boolean> | undefined) => Promise<void>;

const tabsByForm = new WeakMap<Element, () => MakerTab>();

function onBlueprint(
  use: (blueprint: Blueprint) => Promise<unknown>,
): (data: ActionData, button?: HTMLElement) => unknown {
  return ({ blueprint: key = "" }, button) => {
    const form = button?.closest("form");
    const blueprint = form && tabsByForm.get(form)?.().blueprint(key);
    return blueprint && use(blueprint);
  };
}

export async function addToEncounter(blueprint: Blueprint): Promise<void> {
  if (await addToPlan(hazardEntry(blueprint)))
    notify("info", localize("TRIALS.Encounter.added", { name: blueprint.name }));
}

registerActions({
  saveBlueprint: onBlueprint(saveAsItem),
  runBlueprint: onBlueprint(runWithoutMap),
  addToEncounter: onBlueprint(addToEncounter),
});

function onDragStart(event: DragEvent, makerTab: MakerTab, form: HTMLFormElement): void {
  const source = (event.target as Element).closest?.<HTMLElement>("[draggable=true]");
  const key = source?.closest<HTMLElement>("[data-blueprint]")?.dataset.blueprint;
  const blueprint = key && makerTab.blueprint(key);
  const actor = source?.dataset.actor;
  if (blueprint) startDrag(event, { blueprint });
  else if (actor) startDrag(event, { type: "Actor", uuid: actor });
  else return;
  // It lets the drop through to the map beneath. Any sooner, and the browser would call off the drag.
  window.setTimeout(() => form.classList.add("tnt-dragging"));
}

export function bindMakerTab(
  form: HTMLFormElement,
  makerTab: () => MakerTab,
  draw: () => Promise<unknown>,
): DrawAfter {
  const redrawer = new Redrawer(form, draw);
  const drawAfter: DrawAfter = async (change) => {
    if (await change) await redrawer.redraw();
  };
  let isOwnDrag = false;

  tabsByForm.set(form, makerTab);
  form.noValidate = true;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => redrawer.awaitEntry(target as HTMLElement));
  form.addEventListener("change", ({ target }) =>
    drawAfter(makerTab().change(form, target as HTMLElement)).catch(reportError),
  );
  form.addEventListener("dragstart", (event) => {
    isOwnDrag = true;
    onDragStart(event, makerTab(), form);
  });
  form.addEventListener("dragend", () => {
    isOwnDrag = false;
    form.classList.remove("tnt-dragging");
  });
  form.addEventListener("dragover", (event) => event.preventDefault());
  form.addEventListener("drop", (event) => {
    event.preventDefault();
    if (!isOwnDrag) drawAfter(makerTab().drop?.(event)).catch(reportError);
  });
  return drawAfter;
}
