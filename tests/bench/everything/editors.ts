// The editors of trials, each opened on one that is stored.
import { generateBoard } from "../../../src/core/route/generate.js";
import { button, callApi, createHazard } from "../../e2e/steps.js";
import { chase, lock, message, tally, trap } from "./inputs.js";

/** Stores it, and gives the Edit button in its row of the browser. */
async function editing(gm, type, definition) {
  await callApi(gm, "importTrials", JSON.stringify([{ type, name: "Timed", definition }]));
  return { before: () => gm.prepared("Timed"), click: button(gm.browser.getByRole("row"), "Edit") };
}

const fold = (form, id) => form.locator(`[data-fold="${id}"] > summary`);
const field = (form, path) => form.locator(`[data-input][data-path="${path}"]`);

/** A keystroke, and the key that leaves the field and so commits it. */
const typing = (gm, control) => [
  { name: "a keystroke", type: control },
  { name: "leaving a field", call: () => gm.page.keyboard.press("Tab") },
];

const designer = (definitionOf, list) => ({
  async steps({ gm, scale }) {
    const form = gm.page.locator(".tnt-designer");
    return [
      { name: "opening", ...(await editing(gm, "challenge", definitionOf(scale))), opens: form },
      ...typing(gm, field(form, "goal")),
      { name: "a choice", choose: field(form, "turns") },
      { name: "removing a row", click: form.locator(`[data-list=${list}] [data-action=removeRow]`) },
    ];
  },
});

export const EDITORS = {
  "Designer, a tally": designer(tally, "approaches"),
  "Designer, a chase": designer(chase, "phases"),

  "Hazard sheet": {
    async steps({ gm, scale }) {
      const uuid = await createHazard(gm, trap(scale));
      const form = gm.page.locator(".tnt-hazard-sheet");
      const render = async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true }));
      const shut = () =>
        form.evaluate((form) => form.querySelectorAll("details").forEach((one) => (one.open = false)));
      return [
        { name: "opening", call: () => gm.page.evaluate(render, uuid), opens: form },
        { name: "unfolding its actions", before: shut, click: fold(form, "actions") },
        ...typing(gm, form.locator("[name=name]")),
        { name: "a choice", choose: field(form, "role") },
      ];
    },
  },

  "Puzzle maker": {
    async steps({ gm, scale }) {
      const definition = { recipe: { kind: "cryptogram", seed: 1, options: { message: message(scale) } } };
      const form = gm.page.locator(".tnt-puzzle-maker");
      return [
        { name: "opening", ...(await editing(gm, "puzzle", definition)), opens: form },
        {
          name: "a keystroke",
          type: form.locator("[data-option=message] :is(textarea, input)"),
          quietMs: 500,
        },
        { name: "a choice", choose: form.locator("[data-option=cipher] select"), quietMs: 500 },
      ];
    },
  },

  "Lock editor": {
    async steps({ gm, scale }) {
      const entry = { type: "lock", name: "Timed", definition: lock(scale) };
      const uuid = await callApi(gm, "startTrial", entry, { x: 550, y: 900 });
      const form = gm.page.locator(".tnt-lock-editor");
      return [
        { name: "opening", click: button(gm.sidebar.locator(`[data-trial="${uuid}"]`), "Edit"), opens: form },
        ...typing(gm, field(form, "key.name")),
        { name: "a tick", click: field(form, "sharesTries") },
      ];
    },
  },

  "Board editor": {
    async steps({ gm, scale }) {
      const side = Math.round(8 * Math.sqrt(scale));
      const board = generateBoard({ columns: side, rows: side, style: "gorge", level: 3, seed: "timed" });
      const form = gm.page.locator(".tnt-board-editor");
      return [
        { name: "opening", ...(await editing(gm, "route", board)), opens: form },
        ...typing(gm, form.locator("[name=name]")),
        { name: "choosing a brush", choose: form.getByLabel("Kind") },
        { name: "generating", click: form.locator("[data-action=generateBoard]") },
      ];
    },
  },
};
