// Under a logic puzzle's own clues: how each was read, and a button to choose its meaning instead.
import { PuzzleError } from "../../../core/puzzle/errors.js";
import { withMeaning } from "../../../core/puzzle/kinds/logic/notation.js";
import { type Category, meaningOf } from "../../../core/puzzle/kinds/logic/puzzle.js";
import { readCategories } from "../../../core/puzzle/kinds/logic/read-categories.js";
import { type ClueReading, readingsOf } from "../../../core/puzzle/kinds/logic/read-clues.js";
import { renderPanel } from "../../ui/templates.js";
import { askForMeaning } from "./clue-meaning.js";

function boxOf(form: HTMLElement, option: string): HTMLTextAreaElement | null {
  return form.querySelector(`[data-path="recipe.options.${option}"]`);
}

/** What cannot be read at all has no readings, and the preview gives the cause. */
function readForm(form: HTMLElement): { categories: Category[]; readings: ClueReading[] } {
  try {
    const categories = readCategories(boxOf(form, "categories")?.value ?? "");
    return { categories, readings: readingsOf(boxOf(form, "clues")?.value ?? "", categories) };
  } catch (error) {
    if (error instanceof PuzzleError) return { categories: [], readings: [] };
    throw error;
  }
}

const drawn = new WeakMap<Element, string>();

/** `clickOver` resolves when no button is being pressed, which a redraw would take from under the pointer. */
export async function drawReadings(form: HTMLElement, clickOver: Promise<unknown>): Promise<void> {
  const list = form.querySelector("[data-readings]");
  if (!list) return;
  await clickOver;
  const { categories, readings } = readForm(form);
  const rows = readings.map((reading) => ({ ...reading, meaning: meaningOf(categories, reading) }));
  const html = await renderPanel({ template: "puzzle/maker/readings", context: { rows } });
  if (drawn.get(list) !== html) list.innerHTML = html;
  drawn.set(list, html);
}

/** The meaning is written after the clue, in brackets, where she can see it and change it. */
export async function chooseMeaning(form: HTMLElement, line: string): Promise<void> {
  const { categories, readings } = readForm(form);
  const reading = readings.find((one) => one.line === line);
  const facts = reading && (await askForMeaning(reading, categories));
  const box = boxOf(form, "clues");
  if (!facts || !box) return;
  // She may have typed on while the dialog was open.
  const lines = readForm(form).readings.map((one) => one.line);
  const place = lines.indexOf(line);
  lines[place < 0 ? lines.length : place] = withMeaning(reading.text, categories, facts);
  box.value = lines.join("\n");
  box.dispatchEvent(new Event("change", { bubbles: true }));
}
