// Every library entry, the delve's hazards and 200 rolled ones, sprung and countered under each rule set.
import { describe, expect, it } from "vitest";
import { readDelve } from "../../scripts/delve/delve.js";
import { sourceDocuments } from "../../scripts/content/source-documents.js";
import {
  canBeCountered,
  openCountermeasures,
  takesChallenge,
} from "../../src/core/hazard/countermeasures.js";
import { SIGNALS, triggersOf } from "../../src/core/hazard/definition.js";
import { atTier, tierFor } from "../../src/core/hazard/exact-action.js";
import { AFFLICTION_CONDITIONS, isLeftToGm } from "../../src/core/hazard/fields/harms.js";
import { damageDice, keepsActing } from "../../src/core/hazard/numbers.js";
import { hazardXp } from "../../src/core/hazard/worth.js";
import { liveActions } from "../../src/core/hazard/progress.js";
import { rollHazard } from "../../src/core/hazard/one-roll/roll.js";
import { atLevel } from "../../src/core/hazard/levelling.js";
import { saveAgainst } from "../../src/core/hazard/strike.js";
import { buildTrap } from "../../src/core/hazard/workshop/build.js";
import { RULE_SET_IDS, ruleSetFor } from "../../src/core/rulesets/index.js";
import { diceFor } from "../../src/core/trial/damage.js";
import { rollFormula } from "../../src/core/dice.js";
import { define, GM, Table } from "../core/hazard/table.js";

const LIBRARY = sourceDocuments(".", "library").map(({ document }) => [
  document.name,
  define(document.system.definition),
]);

const DELVE = readDelve(".")
  .trials.filter(({ kind }) => kind === "hazard")
  .map(({ name, definition }) => [name, define(definition)]);
const entry = (name) => new Map(LIBRARY).get(name);

const rolled = (ruleSet) =>
  Array.from({ length: 200 }, (_, seed) => {
    const definition = rollHazard({ level: 1 + (seed % 20), seed, ruleSet: seed % 2 ? ruleSet : null });
    return [`${definition.origin.name} (seed ${seed})`, definition];
  });

const highest = (dice) =>
  Math.max(
    0,
    rollFormula(dice, (faces) => faces),
  );
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A passage that runs east to a wall. Ana stands in the hazard, and Bo far away. */
function sprung(definition, ruleSet = "5e", dice = {}) {
  // With no AC known, an attack becomes a save, which the test can set.
  const table = new Table(definition, { ruleSet, dice, sheets: { ana: { ac: null } } });
  Object.assign(table, { blast: ["ana"], spots: { ana: [0, 0] }, walls: [[150, -50, 150, 50]] });
  return table.place({ ana: 0, bo: 500 }).do(GM, { type: "strike", actors: ["ana"] });
}

const awaited = ({ state }) =>
  state.strikes.flatMap((strike) =>
    strike.victims.flatMap(({ result }, victim) =>
      ["choosing", "waiting"].includes(result) ? { strike, victim, result } : [],
    ),
  );

/** Rolls for everything that is asked, until nothing is. `totalFor` is given the DC. */
function answerAll(table, totalFor) {
  for (let next; ([next] = awaited(table)).length > 0;) {
    const about = { strike: next.strike.id, victim: next.victim };
    if (next.result === "choosing") table.do(GM, { type: "react", ...about, reaction: "brace" });
    else table.do(GM, { type: "save", ...about, roll: { total: totalFor(saveAgainst(next.strike).dc) } });
  }
  const due = () => table.state.ailments.find(({ saveDue }) => saveDue);
  for (let ailment = due(); ailment; ailment = due())
    table.do(GM, { type: "shakeOff", ailment: ailment.id, roll: { total: totalFor(ailment.dc) } });
  return table;
}

const [justFailing, failing, passing] = [(dc) => dc - 1, () => 1, () => 99];

/** Ana fails its first blow by 1, so that nothing is critical, and every die for damage shows its highest face. */
function suffer(definition, ruleSet) {
  const table = sprung(definition, ruleSet);
  // It may first have to withdraw, to give a warning or to reach her.
  for (let round = 0; round < 3 && table.struck.flat().length === 0; round++) table.do(GM, { type: "step" });
  return answerAll(table, justFailing);
}

function conditionsIn(one) {
  if (one.kind === "fall") return ["prone"];
  return (
    one.stages?.[0]?.conditions ??
    one.conditions ??
    one.condition ??
    AFFLICTION_CONDITIONS[one.affliction] ??
    []
  );
}

function expectedOf(definition, table) {
  const { level, onSprung, actions } = definition;
  const ruleSet = ruleSetFor(table.rules);
  const shots = table.state.strikes.flatMap(({ action: index, victims }) => {
    const action = atTier(actions[index], tierFor(actions[index], table.partyLevel));
    const effects = action.effects.filter(({ degrees }) => degrees.includes("failure"));
    return Array.from({ length: action.shots }, (_, shot) => ({
      action,
      effects,
      hits: victims[shot]?.hits ?? 1,
    }));
  });
  const outcomes = [...shots.flatMap(({ action }) => [...action.onFail, ...action.onUse]), ...onSprung];
  const harms = [...new Set(shots.flatMap(({ effects }) => effects))];
  const outcomeDamage = (outcome) => {
    if (outcome.kind === "fall") return highest(ruleSet.fallDamage(outcome.feet));
    return outcome.kind === "damage" ? highest(diceFor(outcome.amount, level, table.rules)) : 0;
  };
  const blows = shots.flatMap(({ action, effects, hits }) =>
    effects.map((harm) =>
      harm.kind === "damage" ? hits * highest(damageDice(definition, action, harm, table.rules)) : 0,
    ),
  );
  const onsets = harms.flatMap(({ stages }) => stages?.[0]?.amount ?? []);
  const inTheWorld = outcomes.filter(
    ({ kind, way }) => !["damage", "fall", "condition", "exhaustion", "xp"].includes(kind) && way !== "up",
  );
  return {
    shots: shots.length,
    damage:
      sum(blows) +
      sum([...outcomes, ...onsets.map((amount) => ({ kind: "damage", amount }))].map(outcomeDamage)),
    exhaustion: sum(outcomes.map(({ kind, count }) => (kind === "exhaustion" ? count : 0))),
    conditions: [...new Set([...harms, ...outcomes].flatMap(conditionsIn))].sort(),
    ailments: harms.filter((harm) => harm.kind !== "damage" && !isLeftToGm(harm)).map(({ kind }) => kind),
    // A penalty reaches the sheet as a task.
    happened: new Set([
      ...inTheWorld.map(({ kind }) => kind),
      ...harms.flatMap(({ kind }) => (kind === "penalty" ? "task" : [])),
    ]),
  };
}

const YEAR = 365 * 86_400;

/** Longer than any of them takes to stop, or to do all that it can. */
const ROUNDS = 8;

const wayToEnd = (table) =>
  openCountermeasures(table.trial, table.rules).find(({ way, isBypass }) => way !== "delay" && !isBypass);

function counter(definition, table) {
  table.reveal().place({ bo: 0 });
  if (takesChallenge(definition))
    return table.do("bo", { type: "challenge", actor: "bo" }).do(GM, { type: "overcome" });
  for (let attempt = 0; attempt < 20 && wayToEnd(table); attempt++) {
    const { way, index, dc } = wayToEnd(table);
    table.counter("bo", way, dc, { index, damage: 9999 });
  }
  return table;
}

/** The die that picks among its actions shows each face in turn. */
function everyFace({ actions }) {
  const faces = actions.filter(({ pick }) => pick === "byDie").length;
  return faces > 1 ? { [faces]: Array.from({ length: 99 }, (_, roll) => 1 + (roll % faces)) } : {};
}

function withoutMap(definition, ruleSet, dice) {
  const table = Object.assign(new Table(definition, { ruleSet, dice, sheets: { ana: { ac: null } } }), {
    hasMap: false,
  });
  return table.do(GM, { type: "gather", actors: ["ana", "bo"] }).do(GM, { type: "strike", actors: ["ana"] });
}

describe.each(RULE_SET_IDS)("under %s", (ruleSet) => {
  const hazards = [...LIBRARY, ...DELVE, ...rolled(ruleSet)];

  it("each does to its victim what its definition says", () => {
    for (const [name, definition] of hazards) {
      const table = suffer(definition, ruleSet);
      const { damage, conditions } = table.sheet("ana");
      const suffered = {
        shots: table.struck.flat().length,
        damage,
        exhaustion: table.surroundings.sheet("ana").exhaustion,
        conditions: Object.keys(conditions).sort(),
        ailments: table.state.ailments.map(({ harm }) => harm.kind),
        happened: new Set(table.happened),
      };
      expect(suffered.shots, name).toBeGreaterThan(0);
      expect(suffered, name).toEqual(expectedOf(definition, table));
    }
  }, 60_000);

  it.each([
    ["on a map", sprung, [...LIBRARY, ...DELVE]],
    ["without a map", withoutMap, hazards],
  ])(
    "each uses all its actions and plays to its end %s",
    (_, start, played) => {
      for (const [name, definition] of played) {
        const { actions, rounds, role, movement } = definition;
        const table = answerAll(start(definition, ruleSet, everyFace(definition)), failing);
        // Its first round may be only a warning.
        const warnings = Number(liveActions(table.trial, "turn").length === 0);
        const used = new Set();
        const noteUsed = ({ state }) => {
          for (const { action } of state.strikes) used.add(action);
          // One that only pours strikes nobody.
          for (const [index, { rise }] of actions.entries()) if (rise > 0 && state.depth > 0) used.add(index);
        };
        for (let round = 0; round < ROUNDS && (round < 2 || table.state.running); round++)
          noteUsed(answerAll(table.do(GM, { type: "step" }), failing));
        expect([...used].sort(), name).toEqual([...actions.keys()]);
        expect(table.state.status === "active", name).toBe(keepsActing(definition) && rounds === null);
        // One that goes straight on leaves her behind.
        if (rounds && role !== "lurker" && movement?.way !== "straight")
          expect(table.state.firings, name).toBeGreaterThanOrEqual(rounds - warnings);

        // The party counters it if it still can, walks away, and passes every save.
        if (table.state.running?.isWithdrawn) answerAll(table.act(), failing);
        if (canBeCountered(table.trial)) counter(definition, table);
        if (table.hasMap) table.place({ ana: 500 }).blast = [];
        else table.do(GM, { type: "gather", actors: [] });
        for (const { id, harm } of table.recheck().state.ailments)
          if (harm.kind === "mark" && !harm.lasts) table.do(GM, { type: "lift", ailment: id });
        for (const actor of ["ana", "bo"]) table.pass("rest", actor, { length: "long" });
        answerAll(table.wait(YEAR), passing);
        expect([table.state.ailments, table.state.running, table.sheet("ana").elevation], name).toEqual([
          [],
          null,
          0,
        ]);
      }
    },
    60_000,
  );

  it("each can be countered, pays its XP, and then springs no more", () => {
    for (const [name, definition] of hazards) {
      const table = counter(definition, new Table(definition, { ruleSet }));
      const xp = hazardXp(definition, table.rules, 1);
      expect(["disabled", "broken"], name).toContain(table.state.status);
      expect(table.sheet("bo").xp, name).toBe(ruleSet === "pf2e" ? xp : Math.floor(xp / 2));
      expect(table.try(GM, { type: "strike", actors: ["ana"] }), name).toBe("notArmed");
    }
  }, 60_000);
});

const eastOf = ({ state }) => state.position.x;

describe("what moves", () => {
  it.each([
    ["Giant's Marble", entry("Giant's Marble"), [-30, 30, 90, 145]],
    ["the workshop's boulder", buildTrap({ effect: "boulder" }), [-30, 30, 90, 145]],
    ["Gorge Spate", entry("Gorge Spate"), [0, 60, 120, 140]],
  ])("%s goes over each of the party once, and stops at the wall", (_, definition, places) => {
    const table = sprung(definition);
    table.spots.bo = [100, 0];
    const seen = places.map((_, round) => eastOf(round > 0 ? answerAll(table.act(), failing) : table));
    expect([seen, table.struck, table.state.status]).toEqual([places, [["ana"], ["bo"]], "spent"]);
  });

  it("Giant's Marble is past disabling once it rolls, but three obstacles stop it", () => {
    const table = sprung(entry("Giant's Marble")).place({ bo: 5 });
    expect(table.tryCounter("bo", "disable", 99)).toBe("noSuchCountermeasure");
    const slowed = () => table.counter("bo", "outsmart", 99, { index: 1 });
    expect([eastOf(slowed().act()), eastOf(slowed().act()), slowed().state.status]).toEqual([
      10,
      30,
      "disabled",
    ]);
  });

  it("the workshop's boulder is stopped only by breaking the boulder, once it rolls", () => {
    const table = sprung(buildTrap({ effect: "boulder" }));
    expect(openCountermeasures(table.trial, table.rules)).toMatchObject([
      { way: "break", partName: "Boulder" },
    ]);
  });

  it("the Travelling Saw turns at the wall, and the Annihilating Sphere gathers speed", () => {
    const placesOf = (table) => Array.from({ length: 5 }, () => eastOf(answerAll(table.act(), passing)));
    expect(placesOf(sprung(entry("Travelling Saw")))).toEqual([40, 100, 135, 75, 15]);
    const table = sprung(entry("Annihilating Sphere"));
    table.spots.ana = [140, 0];
    expect(placesOf(table)).toEqual([15, 30, 50, 70, 95]);
  });

  it("the hornets follow whoever runs, and then go home", () => {
    const table = sprung(entry("Hornets' Hall"));
    table.spots.ana = [50, 0];
    expect([eastOf(table.act()), table.act().state.position, table.state.status]).toEqual([
      30,
      null,
      "armed",
    ]);
  });
});

describe("what rises or worsens", () => {
  const eachRound = (table, rounds, read) =>
    Array.from({ length: rounds }, (_, round) => read(round > 0 ? table.do(GM, { type: "step" }) : table));

  it("the Drowning Engine fills its room in five rounds, then drowns, and drains when it is stopped", () => {
    const table = sprung(entry("Drowning Engine"));
    expect(eachRound(table, 6, ({ state }) => state.depth)).toEqual([2, 4, 6, 8, 10, 10]);
    expect(table.used).toEqual([...Array(5).fill("Jets"), "Drowning"]);
    expect(table.runEffects().door).toBe("lock");
    expect(table.do(GM, { type: "overcome" }).state.depth).toBe(0);
  });

  it("the Flooding Room fills in five rounds and drains after eight, and never fills with a spout stopped", () => {
    const depths = (table) => eachRound(table, 9, ({ state }) => state.depth);
    expect(depths(sprung(entry("Flooding Room")))).toEqual([0, 2, 4, 6, 8, 10, 10, 10, 0]);
    const table = sprung(entry("Flooding Room")).counter("ana", "break", 99, { damage: 999 });
    expect(depths(table)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 0]);
    expect(table.used).not.toContain("No air");
  });

  it.each([
    ["Crushing Walls", 5, ["Shove", "Shove", "Crush", "Crush"]],
    ["Sand-Filled Room", 5, ["Drift", "Drift", "Drift", "Choke"]],
    ["Lightning Floor", 4, ["Tingle", "Arc", "Discharge", "Tingle"]],
    ["Collapsing Bridge", 3, ["Lurch", "The last strand"]],
  ])("%s does things in the order that its notes give", (name, rounds, order) => {
    const table = sprung(entry(name));
    eachRound(table, rounds, () => answerAll(table, passing));
    expect(table.used).toEqual(order);
  });

  it("the Three Idols worsen for three rounds, and lose an attack and some nerve with each idol", () => {
    const table = sprung(entry("Three Idols"));
    const dcs = eachRound(table, 6, () => answerAll(table, passing).strike?.dc);
    expect(dcs).toEqual([undefined, 14, 15, 16, 17, 17]);
    const { firings } = table.counter("ana", "break", 99, { damage: 999 }).state;
    table.do(GM, { type: "step" });
    expect([table.state.firings - firings, table.used.slice(-2), table.strike.dc]).toEqual([
      2,
      ["Frost", "Stare"],
      15,
    ]);
  });

  it("the Cheese Press is harder each time", () => {
    expect(eachRound(sprung(entry("Cheese Press")), 4, ({ strike }) => strike?.dc)).toEqual([
      undefined,
      14,
      15,
      16,
    ]);
  });

  it.each([
    ["Mountain's Cough", [0, 0, 1, 2]],
    ["King's Last Word", [0, 1, 1, 1]],
  ])("%s gives its warning", (name, strikes) => {
    expect(eachRound(sprung(entry(name)), 4, ({ struck }) => struck.length)).toEqual(strikes);
  });
});

it("every word, knock and gesture that an entry heeds sets it off", () => {
  const heeded = LIBRARY.flatMap(([name, definition]) =>
    triggersOf(definition, ...SIGNALS).map(({ kind, words }) => ({
      name,
      definition,
      kind,
      words: words[0],
    })),
  );
  expect(heeded.length).toBeGreaterThan(5);
  for (const { name, definition, kind, words } of heeded) {
    const { state } = new Table(definition)
      .place({ ana: 0 })
      .do("ana", { type: "signal", actor: "ana", kind, words });
    expect(state.springs + state.pending.length, name).toBe(1);
  }
});

it("every way past an entry lets only that character by", () => {
  const ways = [...LIBRARY, ...DELVE].flatMap(([name, definition]) =>
    definition.counters.tricks.flatMap(({ bypass }, index) => (bypass ? { name, definition, index } : [])),
  );
  expect(ways.length).toBeGreaterThan(5);
  for (const { name, definition, index } of ways) {
    const { state } = new Table(definition).reveal().counter("ana", "outsmart", 99, { index });
    expect([state.status, state.bypassed], name).toEqual(["armed", ["ana"]]);
  }
});

it("a fall is resized with the level, in steps of 10 ft", () => {
  const pit = define({ level: 11, actions: [{ onFail: [{ kind: "fall", feet: 100 }] }] });
  const feetAt = (level) => atLevel(pit, level, { ruleSet: "5e" }).actions[0].onFail[0].feet;
  expect([1, 5, 12, 17].map(feetAt)).toEqual([20, 40, 100, 180]);
});
