import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { challengeSchema, PHASE_FORMATS } from "../../../src/core/challenge/definition.js";
import { faultsInChallenge } from "../../../src/core/challenge/faults.js";
import { describeProblems } from "../../../src/core/schema.js";
import { add, check, GM, started } from "./table.js";

const [FUMBLE, MISS, HIT, GREAT] = [1, 14, 15, 25];
const phase = (id, rest = {}) => ({ id, name: id, goal: 1, ...rest });
const statuses = (table) => table.gm.phases.map(({ status }) => status);
const values = (view) => Object.fromEntries(view.tracks.map(({ id, value }) => [id, value]));
const HURT = [{ kind: "damage", amount: "3" }];

describe("a track", () => {
  const heat = (track, rest) =>
    started({
      complexity: 5,
      moves: [{ track: "heat", success: -1, failure: 2, criticalFailure: 3 }],
      tracks: [{ id: "heat", kind: "threat", ...track }],
      ...rest,
    });

  it("is moved by degree and by rounds, within its limits", () => {
    const table = heat({ max: 5, perRound: 1 }).check("ana", HIT);
    expect(values(table.gm)).toEqual({ heat: 0 });
    expect([values(table.check("bo", MISS).gm), values(table.check("ana", FUMBLE).gm)]).toEqual([
      { heat: 3 },
      { heat: 5 },
    ]);
    expect(table.tally).toEqual([1, 2, null]);
  });

  it("has thresholds that speak, hurt, reveal and shift DCs once, and follow an undo", () => {
    const thresholds = [{ at: 2, text: "Dogs bark.", outcomes: HURT, reveals: ["run"], dcShift: 2 }];
    const table = heat(
      { thresholds },
      { approaches: [{ id: "any" }, { id: "run", skills: ["athletics"], hidden: true }] },
    ).check("ana", MISS);
    expect([table.seen.narration, table.optionsOf("bo").at(-1)]).toMatchObject([
      ["Dogs bark."],
      { approach: "run", dc: 17 },
    ]);
    expect(table.effects.map(({ actors }) => actors)).toEqual([["ana"], ["bo"]]);
    expect([table.check("bo", MISS).seen.narration, table.effects.length]).toEqual([[], 2]);
    expect([table.undo().undo().effects, table.optionsOf("bo").at(-1).dc]).toEqual([[], 15]);
  });

  it("shows players as much as its visibility allows, and no line that is yet to be said", () => {
    const seen = (visibility) => heat({ visibility, thresholds: [{ at: 4, text: "Caught." }] }).seen;
    expect(seen("hidden").tracks).toEqual([]);
    expect(seen("value").tracks).toMatchObject([{ max: null, thresholds: [] }]);
    expect(seen("shown").tracks).toMatchObject([{ max: 4, thresholds: [{ at: 4, text: "" }] }]);
  });

  it("keeps the facts that it has given up in view, though it is hidden", () => {
    const thresholds = [
      { at: 1, text: "The mill paid twice." },
      { at: 9, text: "The miller knew.", ending: "victory" },
    ];
    const table = started({
      format: "research",
      tracks: [{ id: "research", visibility: "hidden", scales: false, thresholds }],
      phases: [phase("rolls", { goal: 20 })],
    });
    expect(table.seen.facts).toEqual([]);
    table.add("adjust", { track: "research", by: 1 }).add("adjust", { track: "research", by: 1 });
    expect(table.seen).toMatchObject({ tracks: [], facts: ["The mill paid twice."] });
  });

  it("can end the challenge in an ending of the author's own", () => {
    const otherEndings = [{ id: "jail", name: "Jailed", counts: "partial", text: "A cell.", outcomes: HURT }];
    const table = heat({ thresholds: [{ at: 2, ending: "jail" }] }, { otherEndings }).check("ana", MISS);
    expect([table.seen.ending, table.effects.length]).toEqual([
      { kind: "partial", id: "jail", name: "Jailed", text: "A cell." },
      2,
    ]);
  });

  it("is moved by the GM, who is told of one that it lacks", () => {
    const table = heat({}).add("adjust", { track: "heat", by: 3 });
    expect([
      values(table.gm),
      table.try(GM, add("adjust", { track: "cold", by: 1 })),
      table.seen.log,
    ]).toEqual([{ heat: 3 }, "noSuchTrack", []]);
  });
});

it("an edge that is earned after a check is still paid for that check", () => {
  const table = started({ tracks: [{ id: "luck", kind: "edge" }] }).check("ana", MISS);
  const entry = table.last.id;
  table.add("adjust", { track: "luck", by: 1 }).do("ana", { type: "spendEdge", entry });
  expect([table.tally, values(table.gm)]).toEqual([[1, 0, null], { luck: 0 }]);
});

it("an edge is offered on a futile approach as on any other, and only spares them the failure", () => {
  const approaches = [
    { id: "any", skills: ["arcana"], kind: "futile" },
    { id: "talk", skills: ["persuasion"] },
  ];
  const table = started({ approaches, tracks: [{ id: "luck", kind: "edge", start: 1 }] }).check("ana", 20);
  expect(table.tally).toEqual([0, 1, null]);
  table.do("ana", { type: "spendEdge", entry: table.last.id });
  expect([table.tally, values(table.gm)]).toEqual([[0, 0, null], { luck: 0 }]);
});

describe("phases", () => {
  it("offer an approach of the whole challenge once for each that is open, at its DC there", () => {
    const wary = phase("b", { secrets: [{ kind: "resistance", dcShift: 2 }] });
    const approaches = [{ id: "feat", skills: ["athletics"] }];
    const table = started({ phaseOrder: "open", phases: [phase("a"), wary], approaches });
    expect(table.optionsOf("ana").filter(({ approach }) => approach === "feat")).toMatchObject([
      { phase: "a", dc: 15 },
      { phase: "b", dc: 17 },
    ]);
  });

  it("go in order, and players see nothing of those ahead", () => {
    const table = started({ phases: [phase("gate", { goal: 2 }), phase("vault", { text: "Gold." })] });
    expect(JSON.stringify(table.seen)).not.toMatch(/vault|Gold/);
    expect(table.try("ana", check("ana", HIT, "vault.any"))).toBe("noSuchApproach");
    expect(statuses(table.check("ana", HIT, "gate.any").check("bo", HIT, "gate.any"))).toEqual([
      "passed",
      "open",
    ]);
    expect(table.check("ana", HIT, "vault.any").tally[2]).toBe("victory");
  });

  it("go by how the last one went", () => {
    const phases = [
      phase("gate", { failures: 1, passed: { next: ["hall"] }, failed: { next: ["sewer"] } }),
      phase("sewer", { side: true }),
      phase("hall"),
    ];
    expect(statuses(started({ phases }).check("ana", HIT, "gate.any"))).toEqual(["passed", "ahead", "open"]);
    const table = started({ phases }).check("ana", MISS, "gate.any").check("bo", HIT, "sewer.any");
    expect([statuses(table), table.check("ana", HIT, "hall.any").tally[2]]).toEqual([
      ["failed", "passed", "open"],
      "partial",
    ]);
  });

  it("go by the players' choice, which their first check makes", () => {
    const table = started({ phaseOrder: "choice", phases: [phase("a"), phase("b", { goal: 2 })] });
    expect([table.seen.isChoosing, statuses(table.check("ana", HIT, "b.any"))]).toEqual([
      true,
      ["ahead", "open"],
    ]);
    expect(statuses(table.check("bo", HIT, "b.any"))).toEqual(["open", "passed"]);
  });

  it("can be played again", () => {
    const table = started({ phases: [phase("a"), phase("b", { failures: 1, failed: { next: ["a"] } })] });
    table.check("ana", HIT, "a.any").check("bo", MISS, "b.any");
    expect([statuses(table), statuses(table.check("ana", HIT, "a.any"))]).toEqual([
      ["open", "failed"],
      ["passed", "open"],
    ]);
  });

  it("fail when their whole rounds are up", () => {
    const table = started({ phases: [phase("a"), phase("b", { rounds: 1 })] })
      .check("ana", HIT, "a.any")
      .skip("bo");
    expect([statuses(table), table.skipRounds(1).tally[2]]).toEqual([["passed", "open"], "partial"]);
  });

  it("let a character with a goal of their own run ahead, and wait for nobody who is through", () => {
    const each = (id) => phase(id, { goalFor: "each" });
    const table = started({ phases: [each("a"), each("b"), phase("c")] })
      .check("ana", HIT, "a.any")
      .check("bo", MISS, "a.any");
    expect(table.check("ana", HIT, "b.any").seen.places).toEqual({ ana: 2, bo: 0 });
    expect([table.check("bo", HIT, "a.any").gm.round, table.mayAct]).toEqual([3, ["bo"]]);
    expect([statuses(table.check("bo", HIT, "b.any")), table.mayAct]).toEqual([
      ["passed", "passed", "open"],
      ["ana"],
    ]);
  });

  it("follow a correction back, and lose none of the later rolls", () => {
    const table = started({
      phases: [phase("a", { passed: { outcomes: HURT } }), phase("b"), phase("c")],
    }).check("ana", HIT, "a.any");
    const first = table.last.id;
    table.check("bo", HIT, "b.any").do(GM, { type: "overrule", entry: first, passed: false });
    expect([statuses(table), table.effects]).toEqual([["open", "ahead", "ahead"], []]);
    expect([statuses(table.check("ana", HIT, "a.any")), table.effects.length]).toEqual([
      ["passed", "passed", "open"],
      2,
    ]);
  });

  it("show nothing of the next when one leads to an ending", () => {
    const table = started({ phases: [phase("a", { passed: { next: ["partial"] } }), phase("b")] });
    expect(statuses(table.check("ana", HIT, "a.any"))).toEqual(["passed", "ahead"]);
  });

  it("end the round when a ruling leaves nobody with anything to do", () => {
    const table = started({ phases: [phase("a", { goalFor: "each" })] }).check("ana", MISS, "a.any");
    table.add("ruling", { result: "success", actor: "bo" });
    expect([table.gm.phases[0].tally.each, table.gm.round, table.mayAct]).toEqual([
      { ana: 0, bo: 1 },
      2,
      ["ana"],
    ]);
  });

  it("run out of time though a turn is owed to one who is through", () => {
    const table = started({ limits: { rounds: 1 }, phases: [phase("a", { goalFor: "each" })] })
      .skip("bo")
      .undo();
    table.add("adjust", { track: "phase", by: 1, actor: "bo" });
    expect(table.check("ana", MISS, "a.any").tally[2]).toBe("defeat");
  });

  it("make the offers of their own thresholds", () => {
    const thresholds = [{ at: 1, offer: "partial" }];
    const table = started({ limits: { rounds: 1 }, phases: [phase("a", { goal: 3, thresholds })] });
    expect(table.check("ana", HIT, "a.any").skip("bo").tally[2]).toBe("partial");
  });

  it("leave a tally as it is, if they are all side ones", () => {
    const tracks = [{ id: "failures", thresholds: [{ opens: "a" }] }];
    const table = started({ tracks, phases: [phase("a", { side: true })] });
    expect(table.check("ana", HIT).rule(3).tally[2]).toBe("victory");
  });

  it("are ended by the GM, once", () => {
    const table = started({ phases: [phase("a"), phase("b")] }).add("endPhase", {
      phase: "a",
      result: "passed",
    });
    expect([statuses(table), table.try(GM, add("endPhase", { phase: "a", result: "passed" }))]).toEqual([
      ["passed", "open"],
      "phaseNotOpen",
    ]);
  });
});

describe("a chase", () => {
  const chase = (rival) =>
    started({
      format: "chase",
      phases: ["a", "b", "c"].map((id) => phase(id, { goal: 2 })),
      rivals: [{ id: "them", ...rival }],
    });

  it("is lost when the pursuer ends a round where the party is", () => {
    const table = chase({ gap: 1 }).check("ana", GREAT, "a.any").check("bo", MISS, "b.any");
    expect([table.seen.rivals[0].place, table.tally[2], table.skipRounds(1).tally[2]]).toEqual([
      0,
      null,
      "defeat",
    ]);
  });

  it("is won by reaching a quarry, and lost if it gets clear", () => {
    expect(chase({ role: "quarry", gap: 1 }).check("ana", GREAT, "a.any").tally[2]).toBe("victory");
    const table = chase({ role: "quarry", gap: 1, every: 2 }).skipRounds(3);
    expect([table.tally[2], table.skipRounds(1).tally[2]]).toEqual([null, "defeat"]);
  });
});

describe("with nothing filled in", () => {
  const FOUR = ["ana", "bo", "cy", "di"];
  const preset = (format, participants = FOUR) => started({ format, participants });

  it.each(PHASE_FORMATS)("a %s has no fault, and something for everyone to try", (format) => {
    expect(faultsInChallenge(v.parse(challengeSchema, { format }))).toEqual([]);
    expect(preset(format).gm.participants.every(({ options, mayAct }) => mayAct && options.length > 0)).toBe(
      true,
    );
  });

  it("a chase's goals follow the party's size", () => {
    const goals = (party) => preset("chase", party).gm.phases.map(({ tally }) => tally.goal);
    expect([goals(FOUR), goals(["ana", "bo"])]).toEqual([
      [3, 2, 3, 2, 3, 2],
      [2, 1, 2, 1, 2, 1],
    ]);
  });

  it("a person's secrets shift only that person's DCs, once they are discovered", () => {
    const table = preset("influence");
    const dcs = (id) =>
      table
        .optionsOf("bo")
        .filter(({ approach }) => approach === `${id}.talk`)
        .map(({ dc }) => dc);
    expect([dcs("phase1"), table.seen.phases[0].secrets]).toEqual([[12, 12, 12, 12], []]);
    table.check("ana", GREAT, "phase1.discover", "insight");
    expect([dcs("phase1"), dcs("phase2"), table.seen.phases[0].secrets.length]).toEqual([
      [8, 10, 10, 8],
      [12, 12, 12, 12],
      2,
    ]);
    expect(table.try("bo", check("bo", HIT, "phase1.discover", "insight"))).toBe("approachSpent");
  });

  it("a source gives no more than it has", () => {
    const table = preset("research")
      .check("ana", GREAT, "phase1.any")
      .check("bo", GREAT, "phase1.any")
      .check("cy", GREAT, "phase1.any");
    expect([values(table.gm), statuses(table)]).toEqual([{ research: 5 }, ["passed", "open", "open"]]);
    expect(table.skip("di").skipRounds(3).tally[2]).toBe("defeat");
  });

  it("an edge saves a failed check, and a complication holds up the rest", () => {
    const table = preset("infiltration")
      .check("ana", 20, "beforehand.prepare")
      .skip("bo", "cy", "di")
      .check("ana", FUMBLE, "in.any");
    const spend = { type: "spendEdge", entry: table.last.id };
    expect([values(table.gm), table.try("bo", spend)]).toEqual([
      { awareness: 4, edges: 1 },
      "notYourCharacter",
    ]);
    expect([values(table.do("ana", spend).gm), table.try("ana", spend)]).toEqual([
      { awareness: 2, edges: 0 },
      "noEdge",
    ]);
    expect(statuses(table.add("adjust", { track: "awareness", by: 8 }))).toEqual([
      "passed",
      "waiting",
      "ahead",
      "ahead",
      "open",
    ]);
    expect(statuses(table.check("bo", HIT + 1, "complication.any"))).toEqual([
      "passed",
      "open",
      "ahead",
      "ahead",
      "passed",
    ]);
  });

  it("a negotiation offers its pitfall's skill nowhere else", () => {
    const threats = preset("negotiation")
      .optionsOf("bo")
      .filter(({ skill }) => skill === "intimidation");
    expect(threats.map(({ approach }) => approach)).toEqual(["other.threaten"]);
  });

  it("a negotiation ends on the offer that stands when patience runs out, or when it is taken", () => {
    const argue = (table, actor, total) => table.check(actor, total, "other.argue", "persuasion");
    const table = argue(preset("negotiation"), "ana", HIT);
    expect([values(table.seen), table.seen.offer.id]).toEqual([{ interest: 3, patience: 2 }, "yesBut"]);
    expect(table.do("bo", { type: "takeOffer", actor: "bo" }).seen.ending).toMatchObject({
      kind: "partial",
      id: "yesBut",
    });
    argue(argue(table.undo(), "bo", HIT), "cy", MISS);
    expect(table.seen.ending).toMatchObject({ kind: "victory", id: "yes" });
  });
});

it.each([
  [{ phases: [phase("a", { passed: { next: ["victory"] } }), phase("b")] }, "Nothing leads to “b”"],
  [{ phases: [phase("a"), phase("b", { side: true })] }, "Nothing leads to “b”"],
  [{ phases: [phase("a", { goal: 0 })] }, "“a” cannot be left"],
  [{ phases: [phase("a", { goal: 3, approaches: [{ id: "x", cap: 2 }] })] }, "“a” cannot be left"],
  [{ phases: [phase("a", { passed: { next: ["bb"] } })] }, "phases.0.passed.next names no phase"],
  [
    { tracks: [{ id: "t", max: 5, thresholds: [{ at: 6 }] }] },
    "tracks.0.thresholds.0.at lies outside its track, which runs from 0 to 5",
  ],
  [{ tracks: [{ id: "t", thresholds: [{ ending: "win" }] }] }, "names no ending"],
  [{ moves: [{ track: "heat" }] }, "moves.0.track names no track"],
])("%j is faulted", (definition, fault) => {
  expect(describeProblems(faultsInChallenge(v.parse(challengeSchema, definition)))).toContain(fault);
});
