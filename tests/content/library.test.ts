import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../scripts/content/content.js";
import { iconsNamedIn, isIcon } from "../../scripts/content/icons.js";
import { challengeSchema } from "../../src/core/challenge/definition.js";
import { conditionsOf } from "../../src/core/hazard/ailments.js";
import { aim, isInBlast } from "../../src/core/hazard/blast.js";
import { countermeasuresOf } from "../../src/core/hazard/countermeasures.js";
import { averageDamage } from "../../src/core/hazard/damage.js";
import { hazardSchema, RANKS, RESETS, ROLES, SETTINGS, TRIGGERS } from "../../src/core/hazard/definition.js";
import { BLAST_SHAPES, happens, outcomesOf } from "../../src/core/hazard/fields/action.js";
import { HARM_KINDS, HOLD_SEVERITIES } from "../../src/core/hazard/fields/harms.js";
import { hasComplexity } from "../../src/core/hazard/library/complexity.js";
import { blastOf, followerOf } from "../../src/core/hazard/action-numbers.js";
import { keepsActing } from "../../src/core/hazard/numbers.js";
import { RULE_SET_IDS, ruleSetFor } from "../../src/core/rulesets/index.js";
import { averageOf } from "../../src/core/dice.js";
import { CONDITIONS, SAVES, SKILLS } from "../../src/core/trial/names.js";
import { isPublished } from "./published.js";
import released from "./released-ids.json";

const { packs } = loadContent(".");
const documents = (name) => packs.find((pack) => pack.name === name).entries.map(({ document }) => document);

const library = documents("library-dnd5e").map(({ _id, name, img, system }) => ({
  _id,
  name,
  img,
  description: system.description,
  isOurs: !isPublished(system),
  definition: v.parse(hazardSchema, system.definition),
}));
const definitions = library.map(({ definition }) => definition);

const TIER_STARTS = [1, 5, 11, 17, 21];
const tierOf = ({ level }) => TIER_STARTS.findLast((start) => level >= start);
const harmsOf = ({ actions }, kind) =>
  actions.flatMap(({ effects }) => effects).filter((harm) => harm.kind === kind);
/** Dexterity, Constitution and Wisdom go by the names of the three saves. */
const DEFENCES = [...SAVES, "strength", "intelligence", "charisma", "ac", "none"];

/** How it plays, with no damage type, level, size, difficulty, role or words. */
function signatureOf({ area, triggers, actions, movement, reset, blocks, onSprung }) {
  const ofActions = actions.map((action) => {
    const harms = action.effects.map(({ kind, onPass, ends, severity }) =>
      [kind, onPass, ends, severity].join(),
    );
    const outcomes = [...outcomesOf(action), ...onSprung].map(({ kind }) => kind);
    return [
      happens(action, "turn"),
      action.save,
      action.blast.shape,
      action.shots > 1 || action.hits !== null,
      [...new Set([...harms, ...outcomes])].sort(),
    ];
  });
  return JSON.stringify([triggers[0].kind, area.height > 0, ofActions, movement !== null, reset, blocks]);
}

/** The middle of each 5-ft square of a trigger area, in feet from its centre. */
function squaresOf({ shape, width, length }) {
  const along = (feet) => Array.from({ length: feet / 5 }, (_, square) => 5 * square + 2.5 - feet / 2);
  const squares = along(width).flatMap((x) =>
    along(shape === "circle" ? width : length).map((y) => ({ x, y })),
  );
  return squares.filter(({ x, y }) => shape !== "circle" || Math.hypot(x, y) <= width / 2);
}

describe("the library", () => {
  it("has 120 entries, each with a pinned id", () => {
    expect(library).toHaveLength(120);
    expect(Object.fromEntries(library.map(({ name, _id }) => [name, _id]))).toEqual(released.Item);
  });

  it.each([
    ["role", ROLES, 10, ({ role }) => [role]],
    ["rank", RANKS, 3, ({ rank }) => [rank]],
    ["tier", TIER_STARTS, 3, (definition) => [tierOf(definition)]],
    ["setting", SETTINGS, 16, ({ settings }) => settings],
    ["trigger", TRIGGERS, 2, ({ triggers }) => triggers.map(({ kind }) => kind)],
    ["defence", DEFENCES, 2, ({ actions }) => actions.map(({ save }) => save)],
    ["blast", BLAST_SHAPES, 2, ({ actions }) => actions.map(({ blast }) => blast.shape)],
    [
      "harm",
      HARM_KINDS,
      2,
      ({ actions }) => actions.flatMap(({ effects }) => effects.map(({ kind }) => kind)),
    ],
    ["hold", HOLD_SEVERITIES, 2, (definition) => harmsOf(definition, "hold").map(({ severity }) => severity)],
    ["reset", RESETS, 2, ({ reset }) => [reset]],
  ])("covers every %s", (_, values, least, valuesOf) => {
    const countOf = (value) =>
      definitions.filter((definition) => valuesOf(definition).includes(value)).length;
    expect(values.filter((value) => countOf(value) < least)).toEqual([]);
  });

  it("has at least 30 complex entries, of which 10 move", () => {
    const countOf = (complexity) => definitions.filter((one) => hasComplexity(one, complexity)).length;
    expect(countOf("complex")).toBeGreaterThanOrEqual(30);
    expect(countOf("moving")).toBeGreaterThanOrEqual(10);
  });

  it.each(SETTINGS)("has every role, and every tier to level 20, in a %s setting", (setting) => {
    const here = definitions.filter(({ settings }) => settings.includes(setting));
    expect(new Set(here.map(({ role }) => role))).toEqual(new Set(ROLES));
    expect(here.map(tierOf)).toEqual(expect.arrayContaining(TIER_STARTS.slice(0, -1)));
  });

  it.each([
    ["play alike", ({ name, isOurs, definition }) => (isOurs ? signatureOf(definition) : name)],
    ["share an icon", ({ img }) => img],
  ])("has no two entries that %s", (_, keyOf) => {
    const twins = library.flatMap((entry) => {
      const first = library.find((other) => keyOf(other) === keyOf(entry));
      return first === entry ? [] : [`${first.name} and ${entry.name}`];
    });
    expect(twins).toEqual([]);
  });
});

describe.each(library)("$name", ({ img, description, definition, isOurs }) => {
  const { area, notice, triggers, actions, rounds, counters, reset } = definition;

  it("has an icon, words to read aloud, advice, clues and a countermeasure", () => {
    expect(iconsNamedIn(img).filter(isIcon)).toHaveLength(1);
    expect(description.value).toMatch(/^<p>\D+<\/p>$/);
    expect(description.gm).toMatch(/^<p>.+<\/p>$/);
    expect(notice.clues.length).toBeLessThanOrEqual(3);
    expect(notice.clues.some(({ locates }) => locates)).toBe(true);
    const texts = [...notice.clues, ...counters.tricks].map(({ text }) => text);
    expect([...texts, ...counters.parts.map(({ name }) => name)]).not.toContain("");
    const ways = countermeasuresOf(definition, { ruleSet: "5e", raiseDcs: false });
    if (isOurs) expect([...ways.filter(({ way }) => way !== "delay"), ...counters.challenge]).not.toEqual([]);
  });

  it("works in any system and at any level, with no set-up", () => {
    const checks = [...notice.clues, ...counters.tricks, ...(counters.disable ? [counters.disable] : [])];
    const conditions = actions.flatMap(({ effects }) => effects).flatMap(conditionsOf);
    const outcomes = [...actions.flatMap(outcomesOf), ...definition.onSprung, ...definition.onCountered];
    expect(SKILLS).toEqual(expect.arrayContaining(checks.map(({ skill }) => skill)));
    expect(CONDITIONS).toEqual(expect.arrayContaining(conditions));
    if (isOurs) expect([...checks, ...actions].filter(({ dc }) => typeof dc === "number")).toEqual([]);
    expect([...triggers, ...outcomes].flatMap(({ targets }) => targets ?? [])).toEqual([]);
  });

  it("catches whoever sets it off, whichever way it faces", () => {
    // A door or an object is touched from any side of it.
    const margin = ["door", "object"].includes(triggers[0].kind) ? 10 : 0;
    const squares = squaresOf({ ...area, width: area.width + margin, length: area.length + margin });
    // What comes after a pull is for those who have been drawn in.
    const pull = actions.findIndex(({ onFail }) => onFail.some(({ way }) => way === "toward"));
    const reaching = pull < 0 ? actions : actions.slice(0, pull + 1);
    for (const blast of reaching.map((action) => blastOf(definition, action))) {
      if (blast.shape === "target" || blast.shape === "area" || blast.onTarget) continue;
      for (let direction = 0; direction < 360; direction += 15) {
        const aimed = aim({ ...blast, direction }, { x: 0, y: 0 }, 1);
        expect(squares.filter((square) => !isInBlast(aimed, square))).toEqual([]);
      }
    }
  });

  it("leaves a way out of whatever it does", () => {
    const holds = harmsOf(definition, "hold");
    // One that is spent for good cannot be countered, and so would never let go.
    const staysCounterable =
      ["automatic", "rounds", "time"].includes(reset) || (keepsActing(definition) && rounds === null);
    if (holds.some(({ severity }) => ["significant", "lasting"].includes(severity)))
      expect(staysCounterable).toBe(true);
    if (harmsOf(definition, "ongoing").some(({ ends }) => ends === "freed")) expect(holds).not.toEqual([]);
    const endless = harmsOf(definition, "condition").filter(({ ends, lasts }) => ends === "lifted" && !lasts);
    expect(endless.filter(({ condition }) => condition !== "prone")).toEqual([]);
  });

  if (isOurs)
    it("deals at most half as much again as a deadly blow of its level", () => {
      for (const ruleSet of RULE_SET_IDS) {
        const rules = { ruleSet, raiseDcs: false };
        const deadly = averageOf(ruleSetFor(rules).damage(definition.level, "deadly"));
        const dealtFrom = (index) =>
          actions[index].times * averageDamage(definition, actions[index], rules) +
          (followerOf(definition, index) ? dealtFrom(index + 1) : 0);
        for (const index of actions.keys())
          expect(dealtFrom(index), ruleSet).toBeLessThanOrEqual(1.5 * deadly);
      }
    });
});

it("counters each solo entry with a challenge of its own, which takes its level and pays no more XP", () => {
  const pages = documents("challenges").flatMap(({ _id, pages: [page] }) => ({
    uuid: `Compendium.trials-and-traps.challenges.JournalEntry.${_id}.JournalEntryPage.${page._id}`,
    page,
  }));
  const solos = definitions.filter(({ rank }) => rank === "solo");
  const links = solos.map(({ counters }) => counters.challenge[0]);
  expect(new Set(links.map(({ uuid }) => uuid)).size).toBe(solos.length);
  for (const link of links) {
    const { page } = pages.find(({ uuid }) => uuid === link.uuid);
    expect(page.name).toBe(link.name);
    expect(v.parse(challengeSchema, page.system.definition)).toMatchObject({ level: null });
  }
});

describe("the tables by setting", () => {
  const tables = documents("tables").filter(({ folder }) => folder === released.RollTable.Library);

  it.each(SETTINGS)("draw each %s entry on one face, in order of level", (setting) => {
    const { formula, results } = tables.find(({ name }) => name.toLowerCase().startsWith(setting));
    const entries = library
      .filter(({ definition }) => definition.settings.includes(setting))
      .sort((a, b) => a.definition.level - b.definition.level);
    expect(formula).toBe(`1d${entries.length}`);
    expect(results).toMatchObject(
      entries.map(({ _id, name, img }, index) => ({
        type: "text",
        name,
        img,
        description: `<div class="tnt-secret-result">@Hazard[${_id}]{${name}}</div>`,
        range: [index + 1, index + 1],
      })),
    );
  });

  it("leave no entry out", () => {
    const drawn = tables.flatMap(({ results }) => results.map(({ name }) => name));
    expect(new Set(drawn)).toEqual(new Set(library.map(({ name }) => name)));
  });
});
