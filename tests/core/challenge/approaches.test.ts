import { describe, expect, it } from "vitest";
import { add, check, GM, PARTY, started } from "./table.js";

const withApproaches = (...approaches) =>
  started({ complexity: 5, approaches: [{ id: "any" }, ...approaches] });
const LORE = { id: "lore", skills: ["history", "religion"] };
const lore = (actor, total) => check(actor, total, "lore", "history");

describe("a primary approach", () => {
  it("takes any of its skills at its own DC, which 'any skill' cannot dodge", () => {
    const table = withApproaches({ ...LORE, dc: "hard" });
    expect(table.try("ana", check("ana", 19, "any", "history"))).toBe("noSuchApproach");
    expect(table.try("ana", check("ana", 19, "lore", "nature"))).toBe("noSuchApproach");
    expect(table.check("ana", 19, "lore", "history").check("bo", 20, "lore", "religion").tally).toEqual([
      1,
      1,
      null,
    ]);
  });

  it("follows the challenge's difficulty and its shift", () => {
    const table = started({
      difficulty: "easy",
      dcShift: 2,
      approaches: [{ id: "any" }, { ...LORE, dc: 17 }],
    });
    expect([table.check("ana", 1).last.dc, table.do("bo", lore("bo", 1)).last.dc]).toEqual([12, 19]);
  });

  it("may be a tool that is on nobody's sheet", () => {
    expect(
      withApproaches({ id: "brew", skills: ["tool:brewer"] }).check("ana", 15, "brew", "tool:brewer")
        .tally[0],
    ).toBe(1);
  });

  it("that is hidden opens when the GM reveals it, or a pass unlocks it", () => {
    const hidden = () =>
      withApproaches({ ...LORE, hidden: true }, { id: "key", skills: ["arcana"], unlocks: ["lore"] });
    expect(hidden().check("ana", 14, "key").try("bo", lore("bo", 20))).toBe("noSuchApproach");
    expect(hidden().check("ana", 15, "key").try("bo", lore("bo", 20))).toBe("ok");
    expect(hidden().add("reveal", { approach: "lore" }).try("bo", lore("bo", 20))).toBe("ok");
  });

  it("that is capped counts passes across the party", () => {
    const table = withApproaches({ ...LORE, cap: 2 })
      .do("ana", lore("ana", 1))
      .do("bo", lore("bo", 20));
    expect(table.do("ana", lore("ana", 20)).try("bo", lore("bo", 20))).toBe("approachSpent");
  });
});

it("a futile approach fails on any roll, and on any reroll", () => {
  const table = withApproaches({ ...LORE, kind: "futile" }).do("ana", lore("ana", 40));
  expect(table.do("ana", { type: "reroll", entry: table.last.id, roll: { total: 50 } }).tally).toEqual([
    0,
    1,
    null,
  ]);
});

describe("support", () => {
  const supported = (benefit) => withApproaches({ ...LORE, kind: "support", benefit });

  it.each([
    [15, 13, 1],
    [15, 12, 0],
    [14, 17, 1],
    [14, 16, 0],
  ])("of %i makes a check of %i score %i", (support, total, points) => {
    const table = supported().do("ana", lore("ana", support));
    expect(table.tally).toEqual([0, 0, null]);
    expect(table.check("bo", total).tally[0]).toBe(points);
    expect(table.gm.waiting.bonus).toBe(0);
  });

  it("replaces a modifier that is waiting, and does not use it", () => {
    const table = supported().do("ana", lore("ana", 15));
    expect(table.do("bo", lore("bo", 14)).gm.waiting.bonus).toBe(-2);
  });

  it.each([
    ["erase", 15, 0],
    ["erase", 14, 1],
    ["favour", 15, 1],
  ])("as %s with %i leaves %i failures", (benefit, total, failures) => {
    const table = supported(benefit).rule(0, 1).do("ana", lore("ana", total));
    expect([table.tally, table.gm.waiting.bonus]).toEqual([[0, failures, null], 0]);
  });
});

describe("a proposal", () => {
  const propose = (actor) => ({ type: "propose", actor, skill: "stealth", how: "I sneak a look." });
  const judged = (dc) => started().do("ana", propose("ana")).do(GM, { type: "judge", proposal: "c2", dc });
  const sneak = (actor, total) => check(actor, total, null, "stealth");

  it("needs a word on how, is hard by default, and waits for the GM", () => {
    const table = started();
    expect(table.try("ana", { ...propose("ana"), how: " " })).toBe("malformed");
    expect(table.do("ana", propose("ana")).trial.state.proposals).toMatchObject([{ dc: "hard" }]);
    expect(table.try("ana", sneak("ana", 20))).toBe("noSuchApproach");
  });

  it("is the proposer's alone, at the GM's DC, unless declined", () => {
    expect(judged("easy").do("ana", sneak("ana", 10)).tally[0]).toBe(1);
    expect(judged("easy").try("bo", sneak("bo", 10))).toBe("noSuchApproach");
    expect(judged(null).try("ana", sneak("ana", 10))).toBe("noSuchApproach");
    expect(judged(null).try(GM, { type: "judge", proposal: "c2", dc: 5 })).toBe("alreadySettled");
    expect(judged("easy").rule(4).optionsOf("ana")).toEqual([]);
  });

  it.each([1, 20])("is used up by a %i, for that character", (total) => {
    const table = judged("hard").do("ana", sneak("ana", total)).skip("bo");
    expect([table.try("ana", sneak("ana", 20)), table.try("ana", propose("ana"))]).toEqual([
      "skillUsedUp",
      "skillUsedUp",
    ]);
    expect(table.try("bo", propose("bo"))).toBe("ok");
  });
});

describe("help", () => {
  const help = (actor, roll, lead = "ana") => ({ type: "help", actor, lead, roll });

  it.each([
    [[9], 0],
    [[10, 9, 10], 4],
    [[10, 10, 10, 10, 10], 8],
  ])("of %j adds %i to the lead's check alone", (totals, bonus) => {
    const table = started({ participants: PARTY }, "4e-errata");
    totals.forEach((total, index) => table.do(GM, help(PARTY[index + 1], { total })));
    expect([table.tally, table.optionsOf("flo")[0].bonus]).toEqual([[0, 0, null], 0]);
    expect(table.mayAct).not.toContain("bo");
    expect(table.check("ana", 10 - bonus).tally[0]).toBe(1);
    expect(table.optionsOf("ana")[0].bonus).toBe(0);
  });

  it("is advantage in 5e, which cancels a disadvantage", () => {
    const table = started().do("bo", help("bo", null));
    expect(table.optionsOf("ana")[0]).toMatchObject({ bonus: 0, keep: "better" });
    expect(table.add("twice", { keep: "worse" }).optionsOf("ana")[0].keep).toBeNull();
  });

  it("needs another participant, and a roll that counts once", () => {
    const table = started({ helping: "bonus" });
    const roll = { total: 10, message: "m" };
    for (const lead of ["bo", "rat"]) expect(table.try("bo", help("bo", roll, lead))).toBe("nobodyToHelp");
    expect(table.try("bo", help("bo", null))).toBe("malformed");
    expect(table.skip("ana").do("bo", help("bo", roll)).try("bo", help("bo", roll))).toBe("alreadyCounted");
  });
});

describe("the Rules Compendium", () => {
  const compendium = (complexity = 3) =>
    started({ complexity, approaches: [{ id: "any" }, { ...LORE, dc: "hard" }] }, "4e-rc");

  it.each([
    [1, 0],
    [2, 0],
    [3, 2],
    [4, 4],
    [5, 6],
  ])("at complexity %i gives %i advantages", (complexity, count) => {
    const table = compendium(complexity);
    for (let spent = 0; spent < count; spent++) table.add("advantage", { use: "double" });
    expect(table.try(GM, add("advantage", { use: "double" }))).toBe("noAdvantages");
  });

  it.each([
    ["double", [3, 1, null]],
    ["erase", [2, 0, null]],
  ])("keeps a '%s' for a hard success", (use, tally) => {
    const table = compendium().rule(0, 1).add("advantage", { use }).check("ana", 30);
    expect(table.do("bo", lore("bo", 19)).tally).toEqual(tally);
  });

  it("drops one DC a step", () => {
    const table = compendium().add("advantage", { use: "easier" });
    expect([table.do("ana", lore("ana", 1)).last.dc, table.do("bo", lore("bo", 1)).last.dc]).toEqual([
      12, 19,
    ]);
  });

  it("alone makes a skill hard for whoever has succeeded with it", () => {
    const dcsIn = (ruleSet) => {
      const table = started({}, ruleSet).check("ana", 30).check("bo", 1);
      return [table.check("ana", 1).last.dc, table.check("bo", 30).last.dc];
    };
    expect([dcsIn("4e-rc"), dcsIn("4e-errata")]).toEqual([
      [19, 12],
      [10, 10],
    ]);
    expect(started({ complexity: 5 }).try(GM, add("advantage", { use: "double" }))).toBe("noAdvantages");
  });
});
