import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import * as options from "../../../src/core/hazard/definition.js";
import { hazardEngine } from "../../../src/core/hazard/engine.js";
import * as actions from "../../../src/core/hazard/fields/action.js";
import * as harms from "../../../src/core/hazard/fields/harms.js";
import { isUnsettled } from "../../../src/core/hazard/state-fields/strike.js";
import { RULE_SET_IDS } from "../../../src/core/rulesets/index.js";
import { transition } from "../../../src/core/trial/apply.js";
import { GM, Table } from "./table.js";

const any = (list) => fc.constantFrom(...list);
const upTo = (max, min = 1) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const harmOf = (kind, rest) => fc.record({ kind: fc.constant(kind), ...rest });

const degrees = fc.subarray([...harms.HARM_DEGREES], { minLength: 1 });
const lingers = {
  lasts: maybe(fc.record({ count: any(["1", "1d4"]), unit: any(["rounds", "minutes"]) })),
  degrees,
};
const STAGES = [
  { amount: "1d6", conditions: ["sickened"] },
  { conditions: ["sickened", "slowed"], unit: "hours" },
];

const harm = fc.oneof(
  harmOf("damage", { amount: any(["setback", "deadly", "1d4-3"]), mix: any(harms.MIXES), degrees }),
  harmOf("condition", {
    condition: any(["restrained", "poisoned"]),
    value: upTo(3),
    ends: any(["turn", "save", "shortRest"]),
    ...lingers,
  }),
  harmOf("ongoing", { ends: any(harms.ONGOING_ENDS), ...lingers }),
  harmOf("hold", { severity: any(harms.HOLD_SEVERITIES), aloft: fc.boolean(), ...lingers }),
  harmOf("affliction", { unit: any(["rounds", "minutes"]), stages: any([[], STAGES]), ...lingers }),
  harmOf("mark"),
);

const action = (times, name) =>
  fc.record({
    name: fc.constant(name),
    when: fc.oneof(fc.constant(["sprung"]), fc.subarray(times, { maxLength: 3 })),
    counts: any([[], [], [20], [20, 10]]),
    pick: any(actions.PICKS),
    part: any(["", "gear"]),
    rise: any([0, 0, 3]),
    save: any(actions.DEFENCES),
    blast: fc.record({ shape: any(actions.BLAST_SHAPES) }),
    effects: fc.array(harm, { minLength: 1, maxLength: 4 }),
    shots: upTo(2),
    hits: maybe(fc.constant({})),
    reaction: maybe(fc.constant({})),
  });

const changes = fc.array(
  fc.record({
    action: any(["one", "two"]),
    does: any([null, "start", "stop", "once"]),
    dc: upTo(5, -20),
    damage: any([null, "1d6", "-9d6"]),
    speed: any([0, -15]),
  }),
  { maxLength: 2 },
);

const definition = fc.record({
  kind: any(options.HAZARD_KINDS),
  level: upTo(30, -1),
  rank: any(options.RANKS),
  boost: maybe(any(options.BOOSTS)),
  role: any(["blaster", "lurker"]),
  notice: fc.record({ mode: any(options.NOTICING_MODES), staysHidden: fc.boolean() }),
  triggers: fc.array(fc.record({ kind: fc.oneof(any(["enter"]), any(options.TRIGGERS)) }), {
    minLength: 1,
    maxLength: 2,
  }),
  approval: any(options.APPROVALS),
  actions: fc.tuple(
    action(
      actions.ACTION_TIMES.filter((time) => time !== "afterHit"),
      "one",
    ),
    action([...actions.ACTION_TIMES], "two"),
  ),
  rounds: maybe(upTo(3)),
  escalation: fc.array(
    fc.record({ after: any(["rounds", "parts", "depth"]), every: maybe(upTo(2)), changes }),
    { maxLength: 2 },
  ),
  movement: maybe(fc.record({ way: any(["straight", "nearest"]), atEnd: any(["stop", "turnBack"]) })),
  counters: fc.record({
    delay: fc.constant(true),
    parts: fc.tuple(
      fc.record({ name: fc.constant("gear"), retaliates: fc.boolean(), hitPoints: upTo(20), changes }),
    ),
    tricks: fc.tuple(fc.record({ bypass: fc.boolean(), changes })),
  }),
  uses: maybe(upTo(3)),
  reset: any(options.RESETS),
  resetAfter: upTo(4, 0),
});

const ROUND = [{ kind: "act", count: 20 }, { kind: "act" }, { kind: "act", count: 10 }];

/** Every command, about whatever the hazard is waiting on. */
function commandsFor({ strikes, pending: pendings, ailments }, { actor, total, pick }) {
  const among = (list) => list[pick % list.length];
  const roll = { total };
  const victim = {
    strike: strikes.at(-1)?.id ?? "none",
    victim: pick % (strikes.at(-1)?.victims.length || 1),
  };
  const [pending, ailment] = [pendings, ailments].map((list) => among(list)?.id ?? "none");
  const turn = ["startTurn", "endTurn"].map((kind) => ({ kind, actor }));
  return [
    ...["notice", "pointOut", "spring", "challenge"].map((type) => ({ type, actor })),
    ...["strike", "tell", "gather"].map((type) => ({ type, actors: [actor] })),
    ...["disable", "delay", "break", "outsmart"].map((way) => ({
      type: "counter",
      way,
      actor,
      roll,
      damage: 9,
    })),
    ...[turn, ROUND, [{ kind: "round" }, { kind: "clock" }]].map((moments) => ({
      type: "pass",
      moments,
    })),
    { type: among(["arm", "disable", "overcome", "refill", "renew"]) },
    { type: "step" },
    { type: "signal", actor, kind: "knock" },
    { type: "pass", moments: [{ kind: "rest", actor, length: "long" }] },
    { type: "reveal", revealed: pick % 2 === 0 },
    { type: "avoid", avoided: pick % 2 === 0 },
    { type: "search", actor, roll },
    { type: "noticeSave", pending, roll },
    { type: "decide", pending, springs: pick % 3 > 0 },
    { type: "react", ...victim, reaction: among(actions.REACTIONS) },
    { type: "save", ...victim, roll },
    { type: "reroll", ...victim, roll },
    { type: "spare", ...victim },
    { type: "shakeOff", ailment, roll },
    { type: "escape", ailment, actor, roll },
    { type: "lift", ailment },
  ];
}

const ACTORS = ["ana", "bo", "cy", "rat"];
const move = fc.record({
  actor: any(ACTORS),
  byGm: any([true, true, true, false]),
  feet: any([0, 0, 5, 50]),
  total: upTo(45),
  pick: fc.nat(59),
  choice: fc.noBias(fc.nat(999)),
});

/** Tries commands until one is taken, so that play gets somewhere. */
function make(table, { actor, byGm, feet, choice, ...rest }) {
  table.place({ [actor]: feet }).time += 6;
  const { trial } = table;
  const before = JSON.stringify(trial);
  const commands = commandsFor(trial.state, { actor, ...rest });
  const sender = byGm ? GM : actor;
  for (const input of [...commands.slice(choice % commands.length), ...commands]) {
    const command = v.parse(hazardEngine.commandSchema, input);
    const step = transition(hazardEngine, trial, command, table.context(sender, "trial-run"));
    expect(JSON.stringify(trial)).toBe(before);
    if (step.ok && table.try(sender, input) === "ok") return;
  }
}

/** The GM can end every wait, even for a character who has been deleted. */
function settleAll(table) {
  table.deleted.add("bo");
  for (const { id } of table.state.pending) table.do(GM, { type: "decide", pending: id, springs: false });
  if (table.state.readied.length > 0) table.do(GM, { type: "pass", moments: ROUND });
  for (const { id, victims } of table.state.strikes) {
    for (const [victim, one] of victims.entries())
      if (isUnsettled(one)) table.do(GM, { type: "spare", strike: id, victim });
  }
  while (table.state.ailments.length > 0) table.do(GM, { type: "lift", ailment: table.state.ailments[0].id });
}

it("random play stays readable, pays once, can always be settled, and leaves no condition behind", () => {
  const moves = fc.array(move, { minLength: 25, maxLength: 25 });
  const property = fc.property(
    definition,
    any(RULE_SET_IDS),
    upTo(20),
    moves,
    (written, ruleSet, d20, moves) => {
      const table = new Table(written, { ruleSet, dice: { 20: d20 } });
      table.blast = ["ana", "cy", "rat"];
      table.spots = { ana: [10, 0], cy: [25, 5] };
      table.walls = [[40, -20, 40, 20]];
      table.fighting = d20 % 2 === 0;
      const payments = new Set();
      for (const one of moves) {
        make(table, one);
        // Reading the trial checks the stored text against its schema.
        for (const { effect, card } of table.trial.ledger.effects)
          if (effect.kind === "xp") payments.add(card);
        if (one.pick % 2 === 0) table.runEffects();
      }
      expect(payments.size).toBeLessThanOrEqual(1);

      settleAll(table);
      expect(table.state).toMatchObject({ pending: [], readied: [], ailments: [] });
      for (const actor of ACTORS) {
        const { conditions, elevation } = table.sheet(actor);
        expect([conditions, elevation]).toEqual([{}, 0]);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 60 });
});
