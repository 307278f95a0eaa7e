import { describe, expect, it } from "vitest";
import { CAVERN, CRUMBLING_GORGE, GM, gridFrom, started } from "./table.js";

const damage = (amount) => [{ kind: "damage", amount: String(amount) }];
const revise = ({ trial }, changes) => ({ type: "revise", definition: { ...trial.definition, ...changes } });

describe("an edit of a board in play", () => {
  it("changes later falls and the ending, but no earlier fall, and is not undone with a step", () => {
    const fall = (amount) => ({ hurts: false, outcomes: damage(amount) });
    const table = started({ ...CAVERN, catchHold: null, fall: fall(3) }, { ana: [1, 0], bo: [3, 0] });
    table.move("ana", [2, 0], 1);
    const endings = { defeat: { outcomes: damage(1) } };
    table.do(GM, revise(table, { goal: "Get out.", fall: fall(5), endings }));
    table.undo().redo().move("bo", [4, 0], 1).do(GM, { type: "end", ending: "defeat" });
    expect(table.seen.goal).toBe("Get out.");
    expect(table.damage.map(([, amount]) => amount)).toEqual([3, 5, 1, 1, 1, 1]);
  });

  it("takes a mishap's new words and outcomes, and keeps the party and level that it started with", () => {
    const table = started(CRUMBLING_GORGE);
    const before = table.trial.definition;
    const rows = before.mishaps.rows.map((row) => ({ ...row, text: "Oh.", outcomes: damage(2) }));
    table.do(GM, revise(table, { mishaps: { ...before.mishaps, rows }, participants: null, level: null }));
    expect(table.trial.definition).toMatchObject({ ...before, mishaps: { rows } });
  });

  it.each([
    { grid: gridFrom("SoE") },
    { participants: ["ana"] },
    { victoryShare: 100 },
    { fall: { lands: "floor", margin: 9 } },
    { mishaps: null },
  ])("is refused if it changes %j", (changes) => {
    const table = started(CRUMBLING_GORGE);
    expect(table.try(GM, revise(table, changes))).toBe("alreadyStarted");
  });

  it("is the GM's alone", () => {
    const table = started(CAVERN);
    expect(table.try("ana", revise(table, { goal: "Mine" }))).toBe("gmOnly");
  });
});
