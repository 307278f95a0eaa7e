import { describe, expect, it } from "vitest";
import { shapeWhere } from "../../../src/core/geometry/contour.js";
import { readHazards } from "../../../src/core/hazard/import/index.js";
import { appearanceOf } from "../../../src/core/hazard/looks/choosing.js";
import { momentsSince } from "../../../src/core/hazard/looks/moments.js";
import { tracesOf } from "../../../src/core/hazard/looks/traces.js";
import { buildTrap } from "../../../src/core/hazard/workshop/build.js";
import { BEAT_MS, Pacer } from "../../../src/foundry/hazard/looks/pacing.js";
import { LABELLED, PATHFINDER, PROSE } from "../../fixtures/trap-texts.js";
import { define, FIRE, GM, Table } from "./table.js";

const damage = (type) => ({ effects: [{ kind: "damage", type }] });
const firstLook = (definition, name) => appearanceOf(definition, definition.actions[0], name)?.look;
const tracesAt = ({ trial }, isGm = false) =>
  tracesOf(trial, "Trap", isGm).map(({ kind, look }) => `${kind} ${look}`);

/** What the player of these characters, or else the GM, is shown of a step. */
function shown(table, step, actors) {
  const before = table.trial.state;
  step();
  return momentsSince(before, table.trial, { isGm: !actors, actors: actors ?? [] });
}

describe("the look that suits an action", () => {
  it.each([
    ["Trap", damage("fire"), "flame"],
    ["Flaming Blade", damage("fire"), "flame"],
    ["Trap", damage("poison"), "gas"],
    ["Poisoned Needle", damage("poison"), "darts"],
    ["Wall of Spears", damage("piercing"), "spikes"],
    ["Trap", { ...damage("bludgeoning"), blast: { shape: "area" } }, "stone"],
    ["Trap", { ...damage("piercing"), onFail: [{ kind: "fall" }] }, "pit"],
    ["Trap", { rise: 2 }, "water"],
    ["Room of Sand", { rise: 2 }, "sand"],
    ["Trap", { effects: [{ kind: "hold" }] }, "net"],
    ["Nettle Cage", { effects: [{ kind: "hold" }] }, "bars"],
    ["Trap", { save: "will", effects: [{ kind: "condition" }] }, "rune"],
    ["Flame Jet", { ...damage("fire"), look: "frost" }, "frost"],
    ["Flame Jet", { ...damage("fire"), look: "none" }, undefined],
  ])("%s with %j is %s", (name, action, look) => {
    expect(firstLook(define({ actions: [action] }), name)).toBe(look);
  });

  it("follows a built trap's form, and a pasted one's name", () => {
    const built = ["boulder", "pit-acid"].map((effect) =>
      buildTrap({ trigger: "pressure-plate", effect, level: 3 }),
    );
    expect(built.map((one) => firstLook(one, "Renamed"))).toEqual(["stone", "pit"]);
    const pasted = [PROSE, LABELLED, PATHFINDER].flatMap((text) => readHazards(text));
    expect(pasted.map(({ definition, name }) => firstLook(definition, name))).toEqual([
      "flame",
      "jaws",
      "darts",
    ]);
  });
});

describe("what stays on the map", () => {
  it("is a scorch until it is reset by hand, and not the last run's after that", () => {
    const actions = [
      { ...damage("fire"), pick: "inTurn" },
      { ...damage("cold"), pick: "inTurn" },
    ];
    const table = new Table({ reset: "automatic", actions });
    expect(tracesAt(table)).toEqual([]);
    expect(tracesAt(table.enter("ana").save(1))).toEqual(["left flame"]);
    expect(tracesAt(table.do(GM, { type: "arm" }))).toEqual([]);
    expect(tracesAt(table.enter("bo").save(1))).toEqual(["left frost"]);
  });

  it("is a net on whoever is held, which goes if their save is rerolled", () => {
    const table = new Table({ actions: [{ dc: 12, effects: [{ kind: "hold" }] }] }).enter("ana");
    expect(tracesAt(table.save(1))).toContain("hold net");
    expect(tracesAt(table.reroll(20))).not.toContain("hold net");
  });

  it.each([
    ["poison", ["lasting gas"]],
    ["fire", []],
  ])("is gas, and nothing else, in a round of warning before %s", (type, traces) => {
    const actions = [{ ...damage(type), name: "Harm", when: ["startTurn"] }];
    const table = new Table({ actions, escalation: [{ changes: [{ action: "Harm", does: "start" }] }] });
    expect(tracesAt(table.enter("ana"))).toEqual(traces);
  });

  it("is a cloud and rising water for as long as it is at work", () => {
    const actions = [
      { ...damage("poison"), when: ["startTurn"] },
      { when: ["turn"], rise: 2 },
    ];
    const table = new Table({ area: { height: 8 }, actions }).enter("ana").act();
    expect(tracesAt(table)).toEqual(["depth water", "lasting gas"]);
    expect(tracesOf(table.trial, "Trap", false)[0].share).toBe(0.25);
    expect(tracesAt(table.do(GM, { type: "disable" }))).toEqual(["left water"]);
  });
});

describe("what a user is shown", () => {
  it("is the act at once, and the hit when the save fails", () => {
    const table = new Table({ actions: [{ dc: 12, effects: [FIRE], onFail: [{ kind: "fall" }] }] });
    expect(shown(table, () => table.enter("ana"), ["bo"])).toMatchObject([
      { kind: "act", targets: ["ana"], isSourceHidden: false },
    ]);
    expect(shown(table, () => table.save(1), ["bo"])).toMatchObject([
      { kind: "hit", actor: "ana", falls: true },
    ]);
    expect(shown(table, () => table.reroll(2), ["bo"])).toEqual([]);
  });

  it("keeps the middle of a blast that starts from its target", () => {
    const table = new Table({ actions: [{ effects: [FIRE], blast: { shape: "burst", onTarget: true } }] });
    table.blast = ["ana", "bo"];
    expect(shown(table, () => table.enter("bo"))).toMatchObject([
      { targets: ["ana", "bo"], aimedAt: ["bo"] },
    ]);
  });

  it("has no source for a player, if it stays hidden", () => {
    const sprungFor = (actors) => {
      const table = new Table({ notice: { staysHidden: true } });
      return shown(table, () => table.enter("ana"), actors)[0].isSourceHidden;
    };
    expect([sprungFor(["ana"]), sprungFor()]).toEqual([true, false]);
  });

  it("is a glint for the finder's player alone, and a disarming only for those who know", () => {
    const kindsFor = (actors) => {
      const table = new Table({});
      const commands = [{ type: "tell", actors: ["ana"] }, { type: "disable" }];
      return commands
        .flatMap((command) => shown(table, () => table.do(GM, command), actors))
        .map(({ kind }) => kind);
    };
    expect([kindsFor(["ana"]), kindsFor(["bo"]), kindsFor()]).toEqual([["glint", "disarm"], [], ["disarm"]]);
  });
});

it("never starts more than three flashes in a second, however many are asked for", () => {
  const pacer = new Pacer();
  const booked = Array.from({ length: 200 }, (_, index) =>
    pacer.book(index * 23 + (index % 5) * 130, index * 23),
  );
  const starts = [...new Set(booked)].sort((a, b) => a - b);
  expect(Math.min(...starts.slice(1).map((start, index) => start - starts[index]))).toBeGreaterThanOrEqual(
    BEAT_MS,
  );
  expect(3 * BEAT_MS).toBeGreaterThan(1000);
  expect(starts.at(-1)).toBeLessThan(200 * 23 + 1500);
});

it("traces what can be seen from just inside its edge", () => {
  const isSeen = ({ x, y }) => Math.hypot(x - 300, y - 300) < 200;
  const parts = shapeWhere({ x: 0, y: 0, width: 600, height: 600 }, 50, isSeen);
  const areaOf = (part) =>
    part.reduce((sum, a, index) => sum + (part.at(index - 1).x * a.y - a.x * part.at(index - 1).y) / 2, 0);
  expect(parts.flat().every(isSeen)).toBe(true);
  expect(parts.reduce((sum, part) => sum + areaOf(part), 0) / (Math.PI * 200 ** 2)).toBeGreaterThan(0.97);
});
