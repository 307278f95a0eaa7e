import { describe, expect, it } from "vitest";
import { seededDice } from "../../../src/core/random.js";
import { STANDARD_MISHAPS } from "../../../src/core/route/definition.js";
import { GM, GORGE, gridFrom, started } from "./table.js";

const hidden = (rows, more = {}, party = ["ana"]) =>
  started({ grid: gridFrom(...rows), hidesUnexplored: true, diagonals: false, ...more }, {}, { party });

/** The board as players have it, with a question mark for what is hidden. */
function mapOf({ seen: { squares, columns } }) {
  const symbols = squares.map(({ isHidden, kind }) =>
    isHidden ? "?" : { hold: "o", ground: "_", impassable: "#", empty: "." }[kind],
  );
  return symbols.join("").match(new RegExp(`.{${columns}}`, "g"));
}

const scout = (table, total) => table.act("ana", "scout", { choice: "ahead", roll: { total } });

describe("a board that hides what is unexplored", () => {
  it("shows the starts, then what touches each square reached, until undo or the GM says otherwise", () => {
    const table = hidden(["S_ooE", "#.#.#", "ooooo"]);
    expect(mapOf(table)).toEqual(["_????", "?????", "?????"]);
    table.move("ana", [0, 0]).move("ana", [1, 0]).move("ana", [0, 0]);
    expect(mapOf(table)).toEqual(["__o??", "#.#??", "?????"]);
    expect(table.square([3, 0])).toMatchObject({ kind: "hold", isInSight: false, isHidden: false });
    expect(mapOf(table.undo().undo())).toEqual(["__???", "#.???", "?????"]);
    table.do(GM, { type: "editSquare", id: table.id([4, 2]), explored: true });
    expect(mapOf(table)).toEqual(["__???", "#.?.#", "???oo"]);
    expect(mapOf(table.do(GM, { type: "hideUnexplored", on: false }))).toEqual(["__oo_", "#.#.#", "ooooo"]);
  });

  it("lets a scout on safe ground see down every way alike, and nothing on a miss", () => {
    const rows = [".oooSooooE"];
    expect(mapOf(scout(hidden(rows).move("ana", [4, 0]), 1))).toEqual(["???o_o????"]);
    const table = scout(hidden(rows).move("ana", [4, 0]), 20);
    expect(mapOf(table)).toEqual(["?ooo_ooo??"]);
    expect(table.seen.squares.filter(({ dc }) => dc !== null).map(({ id }) => id)).toEqual([2, 3, 5, 6]);
  });

  it("calls nobody cut off until they have seen that they are", () => {
    const table = hidden(["SE.____"], { rope: null }, ["ana", "bo"]).place({ ana: [6, 0] });
    expect(table.climber("ana", table.seen).isStranded).toBe(false);
    table.move("ana", [5, 0]).move("ana", [4, 0]);
    expect(table.climber("ana", table.seen).isStranded).toBe(false);
    expect(table.move("ana", [3, 0]).climber("ana", table.seen).isStranded).toBe(true);
  });

  it("gives players the same view whatever lies out of sight", () => {
    const near = ["Sooo____E", "oooo"];
    const rules = {
      fall: GORGE.fall,
      rope: GORGE.rope,
      crumbles: true,
      mishaps: STANDARD_MISHAPS,
      showDcs: true,
    };
    const seen = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const rollDie = seededDice(seed);
      const any = (length) => Array.from({ length }, () => "_#.ohabcp"[rollDie(9) - 1]).join("");
      const table = hidden([near[0], near[1] + any(5), any(9), any(9), any(9)], rules);
      table.move("ana", [0, 0]).move("ana", [1, 0]);
      // A miss by 1 with 5 and 6 on the dice coats every hold below with grit.
      table.move("ana", [2, 0], 9, [5, 6]);
      table.do(GM, { type: "editSquare", id: table.id([7, 3]), rope: true });
      expect(table.gm.log.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["raise", "edit"]));
      seen.add(JSON.stringify(table.seen, (key, value) => (key === "step" ? undefined : value)));
    }
    expect(seen.size).toBe(1);
  });

  it("shows where a rope hangs", () => {
    const table = hidden(["SoE", "#o#", "###", "#o#", "___"], { rope: { lie: "hanging" } }).place({
      ana: [1, 0],
    });
    expect(table.climber("ana", table.seen).options.rope).toEqual([1, 4]);
    expect(mapOf(table.act("ana", "fixRope"))).toEqual(["_o_", "#o#", "###", "#o#", "___"]);
  });
});
