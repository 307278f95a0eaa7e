import { describe, expect, it } from "vitest";
import { CAVERN, CRUMBLING_GORGE, GM, GORGE, prepared, started } from "./table.js";

const PAIR = { party: ["ana", "bo"] };
const DOWN = { health: "down", canAct: false };
const DEAD = { health: "dead", canAct: false };
const STUNNED = { health: "able", canAct: false };

const tied = () => started(GORGE, { ana: [0, 1], bo: [0, 2] }, PAIR).act("ana", "tie", { partner: "bo" });
/** Ana has failed to catch hold, and hangs from Bo. */
const dangling = () => tied().move("ana", [1, 1], 1).answer("ana", 1);

describe("a climber who cannot act", () => {
  it.each([
    [DOWN, "down"],
    [DEAD, "dead"],
    [STUNNED, "incapacitated"],
  ])(
    "(%j) has no turn, holds nobody up, and goes on from the same square on recovering",
    (state, inability) => {
      for (const turns of ["free", "initiative"]) {
        const table = started({ ...CAVERN, turns }, { ana: [1, 0], bo: [2, 0] }, PAIR).becomes("ana", state);
        expect(table.climber("ana", table.seen)).toMatchObject({ inability, mayAct: false, options: null });
        expect(table.try("ana", table.step("ana", [2, 0], 20))).toBe("cannotAct");
        expect(table.climber("bo").options).toMatchObject({ help: [], tie: [] });
        expect(table.move("bo", [3, 0], 20).gm.round).toBe(2);
        expect(table.becomes("ana", {}).move("ana", [2, 0], 20).where("ana")).toEqual([2, 0]);
      }
    },
  );

  it("is refused even before the board has been told", () => {
    const table = started(CAVERN, { ana: [5, 0] });
    table.states.ana = DOWN;
    expect(table.try("ana", table.step("ana", [6, 0], 20))).toBe("cannotAct");
  });

  it("ends the round that waited only for them", () => {
    const table = started(CAVERN, { bo: [2, 0] }, PAIR).move("bo", [3, 0], 20);
    expect(table.becomes("ana", DOWN).gm.round).toBe(2);
  });

  it("is not counted across, and the board ends without them", () => {
    const table = started({ ...CAVERN, victoryShare: 100 }, { bo: "across" }, PAIR).becomes("ana", DOWN);
    expect(table.gm).toMatchObject({ tally: { across: 1, all: 2 }, ending: { kind: "defeat" } });
  });

  it("does not end the board by being stunned", () => {
    const table = started(CAVERN, { bo: "across" }, PAIR).becomes("ana", STUNNED);
    expect(table.gm).toMatchObject({ ending: null, round: 1 });
  });

  it("does not reopen an ended board by healing, but goes on if the GM undoes the ending", () => {
    const table = started(CAVERN, { bo: "across" }, PAIR).becomes("ana", DOWN);
    table.states.ana = {};
    expect(table.try(GM, { type: "recheck" })).toBe("alreadyEnded");
    expect(table.undo().climber("ana").mayAct).toBe(true);
  });

  it("lets the GM undo past the ending, and redo after the healing that brings", () => {
    const table = started(GORGE, { ana: [0, 1], bo: "across" }, PAIR)
      .move("ana", [1, 1], 1)
      .answer("ana", 1);
    table.becomes("ana", DOWN).undo();
    expect([table.try(GM, { type: "recheck" }), table.gm.ending]).toEqual(["alreadySettled", null]);
    expect(table.undo().becomes("ana", {}).where("ana")).toEqual([0, 1]);
    expect(table.redo().where("ana")).toEqual([0, 5]);
  });

  it("fails a catch without a roll, and a dead one is not hurt by the fall", () => {
    const slipping = () => started(GORGE, { ana: [0, 1] }).move("ana", [1, 1], 1);
    const [down, dead] = [slipping().becomes("ana", DOWN), slipping().becomes("ana", DEAD)];
    expect([down.requests, down.where("ana"), down.damage.length]).toEqual([[], [0, 5], 1]);
    expect([dead.requests, dead.where("ana"), dead.effects.length]).toEqual([[], [0, 5], 0]);
  });

  it.each([
    [DOWN, [], [["bo", 1]]],
    [DEAD, [], []],
    [STUNNED, ["bo save reflex 17"], []],
    [{ ...STUNNED, saveRule: () => ({ fails: true }) }, [], [["bo", 1]]],
  ])("(%j) under a rockslide owes %j", (state, requests, damage) => {
    const table = started(CRUMBLING_GORGE, { ana: [0, 1], bo: [0, 2] }).becomes("bo", state);
    table.move("ana", [1, 1], 9, [6, 1]);
    expect([table.requests, table.damage]).toEqual([requests, damage]);
  });

  it("gives a partner no bonus, and cannot hold them", () => {
    expect(tied().becomes("bo", DOWN).option("ana", [1, 1]).skills[0].bonus).toBe(0);
    const table = dangling().becomes("bo", DOWN);
    expect([table.requests, table.where("ana"), table.where("bo")]).toEqual([[], [0, 5], [0, 5]]);
  });

  it("can still be held by a partner", () => {
    const table = tied().move("ana", [1, 1], 1).becomes("ana", DOWN);
    expect(table.requests).toEqual(["bo partner strength 10"]);
  });
});

describe("a deleted climber", () => {
  it.each(["ana", "bo"])("(%s) leaves the board, the rope and the tally", (who) => {
    const table = dangling();
    table.deleted.add(who);
    table.do(GM, { type: "recheck" });
    const other = who === "ana" ? "bo" : "ana";
    expect([table.requests, table.where(who), table.climber(other).tiedTo]).toEqual([[], "out", null]);
    expect(table.gm.tally).toEqual({ all: 1, across: 0, out: 0, needed: 1 });
    const { xp } = table.place({ [other]: "across" }).gm;
    expect(xp.each).toBe(xp.total);
  });

  it("ends the board in defeat if they were the only one", () => {
    const table = started(CAVERN, {}, { party: ["ana"] });
    table.deleted.add("ana");
    expect(table.do(GM, { type: "recheck" }).gm.ending.kind).toBe("defeat");
  });
});

it("starts without the dead, and not with everyone down", () => {
  const table = prepared(CAVERN);
  table.states = { ana: DEAD, bo: DOWN };
  expect(table.try(GM, { type: "start", party: ["ana", "bo"] })).toBe("cannotAct");
  table.do(GM, { type: "start", party: ["ana", "bo", "cy"] });
  expect(table.gm.climbers.map(({ actor, mayAct }) => [actor, mayAct])).toEqual([
    ["bo", false],
    ["cy", true],
  ]);
});

describe("a faller's weight", () => {
  it("is set beforehand, by the GM alone, and dim light adds to it", () => {
    const table = tied();
    expect(table.try("ana", { type: "weigh", actor: "ana", dc: 5 })).toBe("gmOnly");
    table.do(GM, { type: "weigh", actor: "ana", dc: 14 }).do(GM, { type: "dim", on: true });
    expect(table.climber("bo").holdingDc).toBe(12);
    expect(table.move("ana", [1, 1], 1).answer("ana", 1).requests).toEqual(["bo partner strength 16"]);
  });

  it("is remembered from a roll that was adjusted", () => {
    const table = dangling();
    table.do(GM, { type: "adjust", request: table.gm.requests[0].id, dc: 13 }).answer("bo", 13);
    expect(table.climber("ana").holdingDc).toBe(13);
  });
});
