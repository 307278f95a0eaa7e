import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { whyUncrossable } from "../../../src/core/route/crossing.js";
import { routeSchema } from "../../../src/core/route/definition.js";
import { CAVERN, GM, gridFrom, prepared, started } from "./table.js";

const PAIR = { party: ["ana", "bo"] };
const ROPELESS = { ...CAVERN, rope: null };

describe("a board with no way across", () => {
  it.each([
    [["_ooE"], {}, "noStart"],
    [["Soo_"], {}, "noExit"],
    [["So#E"], {}, "noWayAcross"],
    [["SacE"], {}, "noWayAcross"],
    [["SabE"], { routeChange: null }, "noWayAcross"],
    [["S", "#", "E"], { rope: { lie: "strung" } }, "noWayAcross"],
    [["S", "#", "#", "E"], { rope: { lie: "hanging", length: 1, count: 1 }, diagonals: false }, null],
  ])("%j with %j is %s", (rows, settings, fault) => {
    const board = { grid: gridFrom(...rows), ...settings };
    expect(whyUncrossable(v.parse(routeSchema, board))).toBe(fault);
    expect(prepared(board).try(GM, { type: "start", party: ["ana"] })).toBe(fault ?? "ok");
  });
});

describe("a board that can no longer be crossed", () => {
  /** Ana's miss crumbles the only square that Bo could step onto. */
  const crumbled = (board) => started(board, { ana: [1, 0], bo: [0, 0] }, PAIR).move("ana", [2, 0], 9);

  it("goes on, without waiting for the stranded, while anyone can cross", () => {
    const table = crumbled(ROPELESS);
    expect([table.climber("bo").isStranded, table.climber("ana").isStranded]).toEqual([true, false]);
    expect(table.gm).toMatchObject({ ending: null, round: 2 });
  });

  it("ends by its tally once nobody can", () => {
    const table = crumbled(ROPELESS)
      .place({ ana: [5, 0] })
      .move("ana", [6, 0], 10);
    expect(table.gm.ending.kind).toBe("victory");
    expect(table.gm.log.slice(-2).map(({ kind }) => kind)).toEqual(["halt", "end"]);
    expect(crumbled(ROPELESS).move("ana", [2, 0], 1).answer("ana", 1).gm.ending.kind).toBe("defeat");
  });

  it("goes on while a rope could span the gap, and ends with the last rope", () => {
    const board = { grid: gridFrom("So_o_E"), crumbles: true, rope: { count: 1, length: 1 } };
    const table = started(board, { bo: [0, 0] }, { party: ["bo"] });
    for (const id of [1, 3]) table.do(GM, { type: "editSquare", id, crumbled: true });
    expect(table.gm.ending).toBeNull();
    expect(table.act("bo", "fixRope").gm.ending.kind).toBe("defeat");
  });

  it("counts a rope that only another climber could hang", () => {
    const board = { grid: gridFrom(".S.", ".#.", "SoE"), rope: { lie: "hanging" }, diagonals: false };
    const table = started(board, { ana: [1, 0], bo: [0, 2] }, PAIR);
    table.do(GM, { type: "editSquare", id: table.id([1, 2]), crumbled: true });
    expect(table.climber("bo").isStranded).toBe(false);
    expect(table.place({ ana: "across" }).climber("bo").isStranded).toBe(true);
  });

  it("counts a fall as a way out of a dead end", () => {
    const grid = gridFrom("oo.", "...", "S_E");
    expect(started({ grid, fall: { lands: "floor" } }, { ana: [0, 0] }).climber("ana").isStranded).toBe(
      false,
    );
    expect(started({ grid }, { ana: [0, 0] }).climber("ana").isStranded).toBe(true);
  });

  it("reopens when the GM undoes the step or mends the way", () => {
    const ended = () => crumbled(ROPELESS).place({ ana: "out" });
    expect(ended().undo().gm.ending).toBeNull();
    const mended = ended().do(GM, { type: "editSquare", id: 1, crumbled: false });
    expect([mended.gm.ending, mended.climber("bo").mayAct]).toEqual([null, true]);
  });
});

it("is cancelled with no ending, outcomes or open rolls, until that is undone", () => {
  const endings = { defeat: { outcomes: [{ kind: "xp", amount: 5 }] } };
  const table = started({ ...CAVERN, endings, xpOnDefeat: true }, { ana: [1, 0] }).move("ana", [2, 0], 1);
  table.do(GM, { type: "cancel" });
  expect(table.gm).toMatchObject({ stage: "cancelled", ending: null, xp: null, requests: [] });
  expect([table.effects, table.try("bo", table.step("bo", [0, 0]))]).toEqual([[], "alreadyEnded"]);
  expect(table.undo().requests).toHaveLength(1);
});
