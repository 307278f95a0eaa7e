import { describe, expect, it } from "vitest";
import { CAVERN, GM, GORGE, started } from "./table.js";

const bonusOf = (table, who, spot) => table.option(who, spot).skills[0].bonus;

describe("a strung rope", () => {
  it("gives +5 on the sound squares that its climber came by", () => {
    const table = started(CAVERN, { ana: [1, 0], bo: [1, 0], cy: [3, 0] });
    table.move("ana", [2, 0], 10).nextRound().act("ana", "fixRope");
    expect([bonusOf(table, "bo", [2, 0]), bonusOf(table, "cy", [4, 0])]).toEqual([5, 0]);
    expect(table.move("bo", [2, 0], 5).where("bo")).toEqual([2, 0]);
  });

  it("leads over a crumbled square at its plain DC", () => {
    const table = started(CAVERN, { ana: [2, 0], bo: [1, 0] }).move("ana", [3, 0], 9);
    expect(table.try("bo", table.step("bo", [2, 0], 20))).toBe("crumbled");
    table.act("bo", "fixRope").nextRound().move("bo", [2, 0], 5).nextRound();
    expect(table.option("bo", [3, 0])).toMatchObject({ dc: 10, skills: [{ bonus: 0 }] });
  });

  it("runs out", () => {
    const table = started({ ...CAVERN, rope: { count: 1 } }, { ana: [1, 0], bo: [3, 0] }).act(
      "ana",
      "fixRope",
    );
    expect([table.gm.ropesLeft, table.try("bo", { type: "fixRope", actor: "bo" })]).toEqual([0, "noRope"]);
  });
});

describe("a hanging rope", () => {
  const roped = (places) => started(GORGE, { di: [1, 1], ...places }).act("di", "fixRope");

  it("makes every exit down Athletics 8, even through impassable squares", () => {
    const table = roped({ ana: [1, 2] });
    for (const row of [3, 4, 5]) {
      expect(table.option("ana", [1, row])).toMatchObject({ kind: "descend", dc: 8 });
      table.move("ana", [1, row], 8).nextRound();
    }
    expect(table.where("ana")).toEqual([1, 5]);
  });

  it("does not lead up into an impassable square", () => {
    const table = roped({ ana: [1, 4] });
    expect(table.try("ana", table.step("ana", [1, 3], 20))).toBe("impassable");
  });

  it("gives +2 going up, which does not stack with a kit", () => {
    const table = roped({ ana: [1, 2] });
    expect([bonusOf(table, "ana", [1, 1]), bonusOf(table, "ana", [0, 2])]).toEqual([2, 0]);
    table.act("ana", "kit", { on: true });
    expect([bonusOf(table, "ana", [1, 1]), bonusOf(table, "ana", [0, 2])]).toEqual([2, 2]);
  });
});

describe("two climbers tied together", () => {
  const tied = () => started(GORGE, { ana: [0, 1], bo: [0, 2] }).act("ana", "tie", { partner: "bo" });
  const dangling = () => tied().move("ana", [1, 1], 3).answer("ana", 17);

  it("each get +2 while within 2 squares", () => {
    const table = tied().place({ bo: [0, 3] });
    expect([bonusOf(table, "ana", [1, 1]), bonusOf(table, "bo", [0, 4])]).toEqual([2, 2]);
    expect(bonusOf(table.place({ bo: [0, 4] }), "ana", [1, 1])).toBe(0);
  });

  it("both stay on when the partner passes Strength 10", () => {
    const table = dangling();
    expect(table.requests).toEqual(["bo partner strength 10"]);
    table.answer("bo", 10);
    expect([table.where("ana"), table.where("bo"), table.damage]).toEqual([[0, 1], [0, 2], []]);
  });

  it("both fall when the partner misses, each from their own height", () => {
    const table = dangling().answer("bo", 9);
    expect([table.where("ana"), table.where("bo")]).toEqual([
      [0, 5],
      [0, 5],
    ]);
    expect(table.damage).toEqual([
      ["ana", 4],
      ["bo", 3],
    ]);
  });

  it("let the GM adjust the check for weight", () => {
    const table = dangling();
    table.do(GM, { type: "adjust", request: table.gm.requests[0].id, dc: 14 });
    expect(table.answer("bo", 13).where("bo")).toEqual([0, 5]);
  });

  it("cannot untie in mid-fall", () => {
    expect(tied().move("ana", [1, 1], 3).try("bo", { type: "untie", actor: "bo" })).toBe("rollOwed");
  });

  it("come untied by choice, or when one is across", () => {
    expect(tied().act("bo", "untie").climber("ana").tiedTo).toBeNull();
    expect(
      tied()
        .place({ ana: [3, 0] })
        .climber("bo").tiedTo,
    ).toBeNull();
  });
});
