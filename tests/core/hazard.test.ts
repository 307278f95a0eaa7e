import { describe, expect, it } from "vitest";
import { contactsAlong } from "../../src/core/hazard/contact.js";
import { defaultHazard } from "../../src/core/hazard/definition.js";
import { hazardEngine } from "../../src/core/hazard/engine.js";
import { hazardXp, saveDc } from "../../src/core/hazard/numbers.js";
import { gmView, playerView } from "../../src/core/hazard/view.js";
import { openTrial } from "../../src/core/trial/storage.js";
import { GM, Play } from "./play.js";

const STRIKE = {
  dc: 13,
  effects: [
    { kind: "damage", type: "fire", amount: "2d6+1", onPass: "half" },
    { kind: "damage", type: "poison", amount: "1d4", onPass: "none" },
  ],
};

const placed = (definition = {}) => new Play(hazardEngine, { strike: STRIKE, ...definition });
const spring = (actor) => ({ type: "spring", actor, token: "token" });
const save = (actor, total, strike = "c1") => ({ type: "save", strike, actor, roll: { total } });

describe("a strike", () => {
  it.each([
    [
      12,
      [
        { type: "fire", amount: 13 },
        { type: "poison", amount: 4 },
      ],
    ],
    [13, [{ type: "fire", amount: 6 }]],
  ])("on a save of %i deals %j", (total, damage) => {
    const play = placed().do("ana", spring("ana"));
    expect(play.effects).toEqual([]);
    play.do("ana", save("ana", total));
    expect(play.effects).toMatchObject([{ kind: "damage", actors: ["ana"], damage }]);
  });

  it("takes one save, from the victim's player or the GM", () => {
    const play = placed().do("ana", spring("ana"));
    expect(play.try("bo", save("ana", 1))).toBe("notYourCharacter");
    expect(play.try("bo", save("bo", 1))).toBe("noRollDue");
    expect(play.try("ana", { type: "spare", strike: "c1", actor: "ana" })).toBe("gmOnly");
    play.do(GM, save("ana", 1));
    expect(play.try("ana", save("ana", 20))).toBe("noRollDue");
    expect(play.effects).toHaveLength(1);
  });

  it("keeps its numbers when the hazard is edited", () => {
    const play = placed().do("ana", spring("ana"));
    play.text.definition = JSON.stringify({ strike: { dc: 30 } });
    play.do("ana", save("ana", 13));
    expect(play.effects[0].damage).toEqual([{ type: "fire", amount: 6 }]);
  });

  it("is never forgotten while it waits", () => {
    const play = placed({ reset: "automatic" }).do("ana", spring("ana"));
    for (let time = 0; time < 30; time++) {
      play.do("bo", spring("bo")).do(GM, { type: "spare", strike: `c${play.commands}`, actor: "bo" });
    }
    expect(play.trial.state.strikes.length).toBeLessThan(25);
    expect(play.try("ana", save("ana", 1))).toBe("ok");
  });

  it("stays with the original when the scene is copied", () => {
    const { text } = placed().do("ana", spring("ana"));
    const copy = openTrial(hazardEngine, text, "Trial.copy").value;
    expect(copy.state).toEqual({ status: "spent", revealed: true, strikes: [] });
    expect(copy.ledger.effects).toEqual([]);
  });
});

describe("springing", () => {
  it("spends a trap until the GM arms it", () => {
    const play = placed().do("ana", spring("ana"));
    expect(play.try("bo", spring("bo"))).toBe("notArmed");
    expect(play.do(GM, { type: "arm" }).try("bo", spring("bo"))).toBe("ok");
  });

  it("takes the party for a trap, and anyone for a hazard", () => {
    expect(placed().try(GM, spring("rat"))).toBe("exempt");
    expect(placed({ kind: "hazard" }).try(GM, spring("rat"))).toBe("ok");
  });
});

describe("the GM's word", () => {
  const strike = (...actors) => ({ type: "strike", actors });

  it("strikes anyone named, once each, and spends the trap", () => {
    const play = placed().do(GM, strike("ana", "rat", "ana", "ghost"));
    expect(play.trial.state.strikes[0].victims.map(({ actor }) => actor)).toEqual(["ana", "rat"]);
    expect(play.do("ana", save("ana", 1)).effects).toMatchObject([{ kind: "damage", actors: ["ana"] }]);
    expect(play.try(GM, strike("bo"))).toBe("notArmed");
  });

  it("is the GM's alone, and needs a victim", () => {
    expect(placed().try("ana", strike("bo"))).toBe("gmOnly");
    expect(placed().try(GM, strike("ghost"))).toBe("characterGone");
  });
});

describe("players", () => {
  it("know nothing of a trap until it springs, and never its DC", () => {
    const play = placed();
    expect(playerView(play.trial)).toBeNull();
    play.do("ana", spring("ana"));
    expect(playerView(play.trial)).toMatchObject({ status: "spent", strikes: [{ dc: null }] });
  });

  it("see a hazard, but not what it does to a monster", () => {
    const play = placed({ kind: "hazard", reset: "automatic" }).do(GM, spring("rat"));
    expect(playerView(play.trial)).toMatchObject({ status: "armed", strikes: [] });
    expect(gmView(play.trial).strikes).toHaveLength(1);
  });
});

it.each([
  ["5e", "standard", 14, 1180],
  ["4e-rc", "standard", 25, 500],
  ["4e-rc", "minion", 25, 125],
  ["pf2e", "elite", 27, 32],
])("in %s a level 10 %s trap has DC %i and is worth %i to a level 8 party", (ruleSet, rank, dc, xp) => {
  const trap = { ...defaultHazard("trap", 10), rank };
  expect([saveDc(trap, { ruleSet }), hazardXp(trap, { ruleSet }, 8)]).toEqual([dc, xp]);
});

it("a path makes contact where it enters, and not where it starts or stays", () => {
  const areas = [[1, 2], [4]];
  const contacts = contactsAlong([1, 2, 3, 4, 3, 2, 1], areas, (step, area) => area.includes(step));
  expect(contacts).toEqual([
    { step: 3, area: [4] },
    { step: 5, area: [1, 2] },
  ]);
});

describe("an attack of +1 on a Reflex of 16", () => {
  it.each([
    [14, 13, [{ type: "fire", amount: 1 }]],
    [
      15,
      13,
      [
        { type: "fire", amount: 3 },
        { type: "poison", amount: 1 },
      ],
    ],
    [
      20,
      13,
      [
        { type: "fire", amount: 13 },
        { type: "poison", amount: 4 },
      ],
    ],
    [
      20,
      1,
      [
        { type: "fire", amount: 3 },
        { type: "poison", amount: 1 },
      ],
    ],
    [1, 40, [{ type: "fire", amount: 1 }]],
  ])("with a natural %i at DC %i deals %j", (natural, dc, damage) => {
    const rollDie = (faces) => (faces === 20 ? natural : 1);
    const play = new Play(hazardEngine, { strike: { ...STRIKE, dc } }, { rollDie }).do("cy", spring("cy"));
    expect(play.effects).toMatchObject([{ damage }]);
    expect(play.try("cy", save("cy", 20))).toBe("noRollDue");
  });
});

it.each([
  ["pf2e", [26, 13, 6, undefined]],
  ["5e", [13, 13, 6, 6]],
])("in %s, saves from worst to best take %j fire damage", (ruleSet, amounts) => {
  const taken = [3, 4, 22, 23].map((total) => {
    const play = new Play(hazardEngine, { strike: STRIKE }, { ruleSet }).do("ana", spring("ana"));
    return play.do("ana", save("ana", total)).effects[0]?.damage[0].amount;
  });
  expect(taken).toEqual(amounts);
});
