// Designs a challenge of each format in the form, as a GM would.
import { expect } from "@playwright/test";
import { button, openNewChallenge } from "./steps.js";

export const labelled = (scope, label) => scope.getByLabel(label, { exact: true }).first();

/** Makes a choice, and waits for the form to be drawn again. */
export async function choose(scope, name, label) {
  const select = scope.getByRole("combobox", { name, exact: true }).first();
  await redrawing(scope, () => select.selectOption({ label }));
}

export async function redrawing(scope, act) {
  const fields = await scope.page().locator(".tnt-designer-fields").elementHandle();
  await act();
  await fields.waitForElementState("hidden");
}

/** A row that folds, by its title. */
export function rowOf(scope, title) {
  return scope.getByRole("group", { name: title, exact: true }).and(scope.page().locator(".tnt-folding-row"));
}

/** Opens the first of that title, and gives a locator that still finds it once it has been renamed. */
export async function openRow(scope, title) {
  const path = await rowOf(scope, title).first().getAttribute("data-row-path");
  const row = scope.page().locator(`.tnt-designer [data-row-path="${path}"]`);
  await row.locator("summary").first().click();
  return row;
}

/** Until every field is in the form. */
export async function unfoldAll(form) {
  const unfold = (form) =>
    [...form.querySelectorAll("details:not([open]), details:has(> template)")].map(
      (fold) => (fold.open = true),
    );
  await expect.poll(() => form.evaluate(unfold)).toEqual([]);
}

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await labelled(scope, label).fill(value);
    await labelled(scope, label).blur();
  }
}

export async function openInFormat(gm, format, name = format) {
  const form = await openNewChallenge(gm);
  await labelled(form, "Name").fill(name);
  await choose(form, "Format", format);
  return form;
}

/** Resolves to its row in the sidebar. */
export async function startDesign(gm, form) {
  const name = await labelled(form, "Name").inputValue();
  await button(form, "Start").click();
  await expect(form).toBeHidden();
  return gm.group("running").getByRole("article", { name });
}

/** The definition of the challenge that was saved or started last. */
export function lastDefinition(gm) {
  return gm.page.evaluate(() =>
    JSON.parse(game.journal.contents.at(-1).pages.contents.at(-1).system.definition),
  );
}

/** Each leaves the form open, with the format's preset changed a little. */
const DESIGNS = {
  async Chase(form) {
    const obstacle = await openRow(form, "Obstacle 1");
    await fillIn(obstacle, { Name: "The fish market", "Read aloud": "Crates everywhere.", Difficulty: "12" });
    await redrawing(form, () => button(obstacle, "Add approach").click());
    await choose(obstacle, "Skills", "Athletics");
    await fillIn(await openRow(form, "The pursuers"), { Name: "The watch", "Starts behind by": "1" });
  },

  async Influence(form) {
    await redrawing(form, () => button(form, "Remove Person 3").click());
    const person = await openRow(form, "Person 1");
    await fillIn(person, { Name: "The abbess" });
    await fillIn(person.locator("file-picker"), { Portrait: "icons/svg/mystery-man.svg" });
    await expect(person.locator("summary > img").first()).toBeVisible();
    await fillIn(await openRow(person, /^At /), { "Told to the table": "She puts down her pen." });
    await fillIn(await openRow(person, "Weakness"), {
      "What they learn": "She loves a hymn.",
      "Add to DCs": "-4",
    });
  },

  async Research(form) {
    await fillIn(await openRow(form, "Source 1"), { Name: "The tithe rolls", "Points that it holds": "9" });
    const track = await openRow(form, "Research");
    await fillIn(await openRow(track, /^At /), { "What they learn": "The mill paid twice." });
  },

  async Infiltration(form) {
    await fillIn(await openRow(form, "Reach the prize"), { Name: "Open the vault" });
    await redrawing(form, () => button(form, "Roll a complication").click());
    await fillIn(await openRow(form, "Edges"), { "Starts at": "1" });
  },

  async Negotiation(form) {
    const other = await openRow(form, "The other side");
    await fillIn(other, { Name: "The ferryman" });
    await fillIn(await openRow(other, "Motivation"), { "What they learn": "He wants his lantern back." });
    await fillIn(await openRow(form, "Patience"), { "Starts at": "5" });
    await fillIn(await openRow(form, /^Yes, but/), { "What they offer": "One of you may cross." });
  },
};

const FOR_FOUR = { limits: { partySize: 4, anyGame: true } };
export const ALL_PRESET = {
  phases: null,
  tracks: null,
  rivals: null,
  otherEndings: null,
  moves: null,
  phaseOrder: null,
};
const containing = (one) => expect.arrayContaining([expect.objectContaining(one)]);

/** What each of `DESIGNS` must leave in the definition. */
const STORED = {
  Chase: {
    phases: containing({
      name: "The fish market",
      dc: 12,
      approaches: containing({ skills: ["athletics"] }),
    }),
    rivals: [{ name: "The watch", gap: 1 }],
  },
  Influence: {
    phases: [
      {
        name: "The abbess",
        picture: "icons/svg/mystery-man.svg",
        thresholds: [{ text: "She puts down her pen." }],
        secrets: [{ text: "She loves a hymn.", dcShift: -4 }, { kind: "resistance" }],
      },
      { name: "Person 2" },
    ],
  },
  Research: {
    phases: containing({ name: "The tithe rolls", goal: 9 }),
    tracks: [{ thresholds: containing({ text: "The mill paid twice." }) }],
  },
  Infiltration: {
    phases: containing({ name: "Open the vault" }),
    tracks: containing({ kind: "edge", start: 1 }),
  },
  Negotiation: {
    phases: [{ name: "The ferryman", secrets: containing({ text: "He wants his lantern back." }) }],
    tracks: containing({ id: "patience", start: 5 }),
    otherEndings: containing({ id: "yesBut", text: "One of you may cross." }),
  },
};

/** Designs one for all but `absent`, asks for its balance, and saves it for later. */
export async function design(gm, format, absent) {
  const form = await openInFormat(gm, format);
  for (const { name } of absent) await form.getByLabel(name).uncheck();
  await DESIGNS[format](form);
  const side = form.getByRole("complementary");
  await button(side, "Balance to").click();
  await expect(side.getByRole("status")).toContainText("Shifting DCs by");
  await expect(side).toContainText(/Victory \S+%/);
  await button(form, "Save for later").click();
  await expect(form).toBeHidden();
  expect(await lastDefinition(gm)).toMatchObject({ ...ALL_PRESET, ...FOR_FOUR, ...STORED[format] });
}
