import { MODULE_ID } from "../seat.js";
import { actorsOf, button } from "../steps.js";
import { CHARACTERS, expect } from "../table.js";

const { fighter, rogue } = CHARACTERS;

export const boardOf = (seat) => seat.page.locator(".tnt-board-window");
export const square = (scope, id) => scope.locator(`[data-square="${id}"]`);

const LEGEND = {
  S: { kind: "ground", start: true },
  E: { kind: "ground", exit: true },
  _: { kind: "ground" },
  a: { dc: 12 },
  b: { dc: 17, skills: ["athletics", "acrobatics"] },
};

export const expectOn = (seat, { name }, id) =>
  expect(boardOf(seat).locator(`.tnt-piece[aria-label="${name}"]`)).toHaveAttribute("data-on", String(id));

export async function startBoard(gm, rows, changes = {}) {
  const definition = JSON.stringify({
    participants: actorsOf(fighter, rogue),
    grid: { rows, legend: LEGEND },
    ...changes,
  });
  const page = { name: "Test Board", type: `${MODULE_ID}.route`, system: { definition } };
  await gm.page.evaluate(
    async (page) => void (await JournalEntry.create({ name: "Notes", pages: [page] })),
    page,
  );
  await gm.usePrepared("Start");
  await expect(boardOf(gm)).toBeVisible();
}

export async function place(gm, character, id) {
  await button(boardOf(gm), "Move anyone").click();
  await boardOf(gm).locator(`[data-action="pickClimber"][data-actor="Actor.${character.actorId}"]`).click();
  await expect(boardOf(gm).getByRole("status")).toContainText(character.name);
  await square(boardOf(gm), id).click();
  await expectOn(gm, character, id);
  await gm.settle();
  await button(boardOf(gm), "Play").click();
}
