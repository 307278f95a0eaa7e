// The windows that make or bring in trials, and those that set the module up.
import { storePreset } from "../../e2e/presets.js";
import { button, callApi } from "../../e2e/steps.js";
import { many, tally, trapsText } from "./inputs.js";

const action = (scope, name) => scope.locator(`[data-action=${name}]`);

export const MAKERS = {
  "Making traps": {
    async steps({ gm, scale }) {
      const window = gm.page.locator(".tnt-makers");
      const [box, block] = [window.locator("[data-pasted]"), window.locator(".tnt-stat-block")];
      const tab = (id) => ({ click: window.locator(`[data-maker=${id}]`), opens: block });
      return [
        {
          name: "opening Paste",
          before: () => action(gm.sidebar, "openLibrary").click(),
          click: button(gm.browser, "Paste"),
          opens: box,
        },
        { name: "pasting", paste: { into: box, text: trapsText(scale) }, shows: block, quietMs: 500 },
        { name: "a keystroke in the text", type: box, quietMs: 500 },
        ...(scale > 1
          ? []
          : [
              { name: "opening the generator", ...tab("generator") },
              { name: "rolling a hazard", click: action(window, "rollHazard") },
              { name: "opening the workshop", ...tab("workshop") },
              { name: "a choice in the workshop", choose: window.locator("select[data-path=effect]") },
            ]),
      ];
    },
  },

  "Import and Export": {
    async steps({ gm, scale }) {
      const entry = (index) => ({ type: "challenge", name: `Trial ${index}`, definition: tally(1) });
      await callApi(gm, "importTrials", JSON.stringify(many(10 * scale, entry)));
      const window = gm.page.locator(".tnt-files");
      const [box, text] = [
        window.locator("textarea"),
        JSON.stringify([{ ...entry(0), definition: tally(scale) }]),
      ];
      return [
        { name: "opening", click: action(gm.sidebar, "openFiles"), opens: window },
        { name: "ticking all", click: window.locator("[name=all]") },
        { name: "pasting", paste: { into: box, text } },
        {
          name: "importing one",
          click: action(window, "importPasted"),
          shows: window.getByText(/^Imported/),
        },
      ];
    },
  },

  "Game System Setup": {
    system: "plain",
    async steps({ gm, scale }) {
      const skill = (index) => ({
        name: `skill${index}`,
        label: `Skill ${index}`,
        path: `system.skills.skill${index}`,
      });
      await storePreset(gm, { dice: { mechanic: "d20" }, skills: many(10 * scale, skill) });
      await gm.openTab("Game Settings");
      const form = gm.page.getByRole("form", { name: "Game System Setup" });
      return [
        { name: "opening", click: button(gm.page, "Set up"), opens: form.locator(".tnt-entries input") },
        { name: "a keystroke", type: form.locator("input[list]") },
        { name: "removing a skill", click: action(form, "removeSkill") },
      ];
    },
  },

  "Other windows": {
    hasOneSize: true,
    steps: ({ gm }) =>
      [
        ["a new challenge", "newChallenge", '.window-title:text("New Challenge")'],
        ["a group check", "newGroupCheck", '.window-title:text("Group Check")'],
        ["a new board", "newBoard", ".tnt-board-editor"],
        ["a new puzzle", "newPuzzle", ".tnt-puzzle-maker"],
      ].map(([name, opener, window]) => ({
        name,
        click: action(gm.sidebar, opener),
        opens: gm.page.locator(window),
      })),
  },
};
