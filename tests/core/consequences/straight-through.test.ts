// After any mix of play, undo, redo, correction, editing and reset, the world is as if the surviving log had been
// played straight through. That is worked out here on a fresh world, with no ledger, and compared after every command.
import fc from "fast-check";
import { expect, it } from "vitest";
import { snapshotOf } from "../../../src/core/challenge/snapshot.js";
import { seededDice } from "../../../src/core/random.js";
import { isPass } from "../../../src/core/trial/roll.js";
import { check, started } from "../challenge/table.js";
import { Table } from "../hazard/table.js";
import { GM } from "../play.js";
import { make, started as startedPuzzle } from "../puzzle/harness.js";
import { CRUMBLING_GORGE, started as startedBoard } from "../route/table.js";
import { SCENERY, World } from "../world.js";

const ACTORS = ["ana", "bo"];
const DOORS = ["A", "B"];
const RIDDLE = await make("riddle", { riddle: "What rings?", answers: "anvil" });

const index = fc.nat(50);
const actor = fc.constantFrom(...ACTORS);
const op = (type, fields = {}, weight = 1) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});
const ops = (...kinds) => fc.array(fc.oneof(...kinds), { minLength: 15, maxLength: 30 });
const at = (list, place) => list[place % list.length];

const condition = fc.record({
  kind: fc.constant("condition"),
  condition: fc.constantFrom("prone", "frightened"),
  value: fc.integer({ min: 1, max: 2 }),
});
const onCharacters = fc.oneof(
  fc.record({ kind: fc.constant("damage"), amount: fc.constantFrom("3", "7") }),
  fc.constant({ kind: "fall", feet: 10 }),
  fc.constant({ kind: "xp", amount: 15 }),
  condition,
);
const door = fc.record({
  kind: fc.constant("door"),
  action: fc.constantFrom("open", "close", "lock", "unlock"),
  targets: fc.constantFrom(...DOORS).map((uuid) => [{ uuid, name: uuid }]),
});
/** There is one of each kind, named after it. */
const scenery = fc
  .constantFrom(...SCENERY)
  .chain((kind) =>
    fc
      .constantFrom("toggle", ...(kind === "tile" ? ["show", "hide"] : ["on", "off"]))
      .map((action) => ({ kind, action, targets: [{ uuid: `.${kind}`, name: kind }] })),
  );
const outcomes = fc.array(fc.oneof({ weight: 2, arbitrary: onCharacters }, door, scenery), { maxLength: 4 });
const ending = fc.record({ outcomes });
/** Few enough that they often run out. */
const sheet = fc.record({ hitPoints: fc.constantFrom(12, 1000), temporary: fc.constantFrom(0, 5) });

/** Every die shows its highest face. */
function applyAll(world, list, actors) {
  for (const outcome of list) {
    if ("targets" in outcome) world.apply(outcome);
    else
      for (const one of actors) {
        if (outcome.kind === "fall") world.hurt(one, 6);
        if (outcome.kind === "damage") world.hurt(one, Number(outcome.amount));
        else
          world.apply(
            outcome.kind === "fall" ? { kind: "condition", condition: "prone", value: 1 } : outcome,
            one,
          );
      }
  }
}

const stateOf = (world, actors = ACTORS) => [
  actors.map((one) => world.sheet(one)),
  DOORS.map((one) => world.door(one)),
  SCENERY.map((kind) => world.hidden[`.${kind}`] ?? false),
];

/** `play` counts what it did. The run must have met each of these often, or it would prove little. */
function holds(arbitraries, play, expected, numRuns = 120) {
  const met = {};
  const note = (what) => (met[what] = (met[what] ?? 0) + 1);
  fc.assert(
    fc.property(...arbitraries, (...values) => play(...values, note)),
    { seed: 17, numRuns },
  );
  expect(expected.filter((what) => !(met[what] >= 20))).toEqual([]);
}

it("holds for a challenge", () => {
  const held = fc.array(fc.oneof(condition, fc.constant({ kind: "exhaustion", count: 1 })), { maxLength: 2 });
  const stakes = fc.record({
    onPass: outcomes,
    onFail: outcomes,
    held,
    victory: ending,
    partial: ending,
    defeat: ending,
  });
  const definitionOf = ({ onPass, onFail, held: cost, ...endings }) => ({
    approaches: [{ id: "any", onPass, onFail }],
    recurring: [{ id: "cold", every: "rest", skill: "nature", held: true, cost }],
    endings,
  });
  const steps = ops(
    op("check", { index, passed: fc.boolean() }, 6),
    op("recurring"),
    op("undo", { index }, 3),
    op("redo", {}, 3),
    op("overrule", { index, passed: fc.boolean() }, 3),
    op("end", { ending: fc.constantFrom("victory", "partial", "defeat") }),
    op("revise", { stakes }),
    op("awardXp", {}, 3),
    op("reset"),
  );

  const commandFor = (table, step) => {
    const { log, undone } = table.trial.state;
    const total = step.passed ? 30 : 1;
    const [call] = table.gm.calls;
    const [waiting] = snapshotOf(table.trial).progress.calls[0]?.waiting ?? [];
    if (step.type === "check" && call)
      return { type: "answer", actor: waiting, call: call.id, roll: { total } };
    if (step.type === "check") return check(at(table.mayAct, step.index) ?? "ana", total);
    if (step.type === "recurring") return { type: "add", entry: { kind: "recurring", recurring: "cold" } };
    if (step.type === "end") return { type: "add", entry: { kind: "end", ending: step.ending } };
    if (step.type === "undo") return { type: "undo", entry: at(log, step.index)?.id };
    if (step.type === "redo") return { type: "redo", entry: undone.at(-1)?.entry.id };
    if (step.type === "overrule")
      return { type: "overrule", entry: at(log, step.index)?.id, passed: step.passed };
    if (step.type === "revise")
      return { type: "revise", definition: { ...table.trial.definition, ...definitionOf(step.stakes) } };
    return step;
  };

  const play = (fresh, first, list, note) => {
    const [table, world] = [started(definitionOf(first)), new World(fresh)];
    let [now, earlier, xpPaid, isAwarded] = [first, [], 0, false];
    /** A roll sets off what was at stake when it was made, last redone, or last turned from a pass to a failure or back. */
    const stakesOf = new Map();
    const story = (isOver) => {
      const { played, progress } = snapshotOf(table.trial);
      const rolls = played
        .filter(({ degree }) => degree)
        .map((entry) => {
          const { onPass, onFail, held: cost } = stakesOf.get(entry.id);
          if (entry.kind === "check") return [isPass(entry.degree) ? onPass : onFail, [entry.actor]];
          return [isPass(entry.degree) || progress.ending || isOver ? [] : cost, [entry.actor]];
        });
      return [...rolls, [now[progress.ending]?.outcomes ?? [], ACTORS]];
    };
    const xp = () => Math.max(xpPaid, isAwarded ? (table.gm.xp?.each ?? 0) : 0);

    for (const step of list) {
      const command = commandFor(table, step);
      const before = table.trial.state.log.find(({ id }) => id === command.entry);
      if (step.type === "reset") [earlier, xpPaid, isAwarded] = [[...earlier, ...story(true)], xp(), false];
      if (table.try(GM, command) !== "ok") continue;
      note(step.type);
      if (step.type === "revise") now = step.stakes;
      if (step.type === "awardXp") isAwarded = true;
      if (step.type === "check") stakesOf.set(table.last.id, now);
      if (step.type === "redo" || (step.type === "overrule" && isPass(before.degree) !== step.passed))
        stakesOf.set(command.entry, now);

      const straight = new World(fresh);
      for (const [its, actors] of [...earlier, ...story(false)]) applyAll(straight, its, actors);
      applyAll(straight, [{ kind: "xp", amount: xp() }], ACTORS);
      expect(stateOf(world.follow(table))).toEqual(stateOf(straight));
    }
  };
  holds([sheet, stakes, steps], play, [
    "check",
    "recurring",
    "undo",
    "redo",
    "overrule",
    "revise",
    "awardXp",
    "reset",
  ]);
});

it("holds for a hazard", () => {
  const onFail = fc.array(onCharacters, { maxLength: 2 });
  const definitionOf = (list) => ({
    reset: "automatic",
    actions: [
      {
        save: "reflex",
        effects: [
          { kind: "damage", type: "fire", amount: "8" },
          { kind: "condition", condition: "frightened", ends: "save" },
        ],
        onFail: list,
      },
    ],
  });
  const steps = ops(
    op("strike", { actor, passed: fc.boolean() }, 3),
    op("reroll", { index, passed: fc.boolean() }, 4),
    op("retarget", { index, actor, passed: fc.boolean() }),
    op("ruling", { index, ruling: fc.constantFrom("halveEffect", "undoEffect", "applyEffect") }, 2),
    op("edit", { onFail }),
    op("renew"),
  );

  const play = (fresh, first, list, note) => {
    const [table, world] = [new Table(definitionOf(first)), new World(fresh)];
    let now = first;
    const strikes = [];
    for (const step of list) {
      const one = at(strikes, step.index);
      const roll = { total: step.passed ? 30 : 1 };
      const about = { strike: one?.id, victim: 0 };
      if (step.type === "strike") {
        table.place({ ana: 5, bo: 5 }).enter(step.actor).save(roll.total);
        strikes.push({ ...step, id: table.strike.id, onFail: now, shares: {}, halved: {} });
      } else if (step.type === "edit") {
        now = step.onFail;
        table.text = { ...table.text, definition: JSON.stringify(definitionOf(now)) };
      } else if (step.type === "renew") table.do(GM, step);
      else if (!one) continue;
      else if (step.type === "ruling") {
        const { id } = table.trial.ledger.effects.find(
          ({ cause, goal }) => cause === `${one.id}.victim0` && goal === "apply",
        );
        if (table.try(GM, { type: step.ruling, effect: id }) !== "ok") continue;
        one.halved[one.actor] ||= step.ruling === "halveEffect";
        one.shares[one.actor] = step.ruling === "undoEffect" ? 0 : one.halved[one.actor] ? 0.5 : 1;
      } else {
        if (step.type === "reroll") table.do(GM, { type: "reroll", ...about, roll });
        else if (one.shares[one.actor] !== undefined || step.actor === one.actor) continue;
        else
          table
            .do(GM, { type: "retarget", ...about, actor: step.actor })
            .do(GM, { type: "save", ...about, roll });
        Object.assign(one, { passed: step.passed, actor: step.actor ?? one.actor });
      }
      note(step.type);

      const straight = new World(fresh);
      for (const { actor: victim, passed, onFail: its, shares } of strikes) {
        straight.hurt(victim, (passed ? 4 : 8) * (shares[victim] ?? 1));
        if (!passed)
          applyAll(straight, [...its, { kind: "condition", condition: "frightened", value: 1 }], [victim]);
      }
      expect(stateOf(world.follow(table))).toEqual(stateOf(straight));
    }
  };
  holds([sheet, onFail, steps], play, ["strike", "reroll", "retarget", "ruling", "edit", "renew"], 60);
});

it("holds for a board", () => {
  const endings = fc.record({ victory: ending, defeat: ending });
  const steps = ops(
    op("play", { index, total: fc.constantFrom(1, 8, 30) }, 6),
    op("undo", {}, 3),
    op("redo", {}, 2),
    op("end", { ending: fc.constantFrom("victory", "defeat") }),
    op("awardXp"),
  );
  const commandFor = ({ requests, climbers, undo, redo }, step) => {
    if (step.type === "undo" || step.type === "redo")
      return { type: step.type, step: { undo, redo }[step.type] };
    if (step.type !== "play") return step;
    const roll = { total: step.total };
    if (requests.length > 0) return { type: "answer", request: requests[0].id, roll };
    const moves = climbers.flatMap(({ actor: who, mayAct, options }) =>
      mayAct ? options.moves.map((move) => [who, move]) : [],
    );
    const [who, move] = at(moves, step.index) ?? [];
    return move
      ? { type: "move", actor: who, to: move.to, skill: move.skills[0]?.skill ?? null, roll }
      : { type: "nextRound" };
  };

  const play = (fresh, fall, its, list, note) => {
    const definition = { ...CRUMBLING_GORGE, fall: { lands: "floor", outcomes: fall }, endings: its };
    const begin = () => startedBoard(definition, { ana: [1, 0], bo: [1, 1] }, { party: ACTORS });
    const send = (board, { command, id }) =>
      Object.assign(board, { rollDie: seededDice(id) }).try(GM, command, id);
    const [table, world] = [begin(), new World(fresh)];
    let [surviving, undone, isAwarded] = [[], [], false];
    for (const [count, step] of list.entries()) {
      if (step.type === "undo" && surviving.length === 0) continue;
      const sent = { command: commandFor(table.gm, step), id: `step${count}` };
      if (send(table, sent) !== "ok") continue;
      world.follow(table);
      note(step.type);
      if (step.type === "undo") undone.push(surviving.pop());
      else if (step.type === "redo") surviving.push(undone.pop());
      else if (step.type === "awardXp") isAwarded = true;
      else [surviving, undone] = [[...surviving, sent], []];
    }

    // A board rolls its own mishaps, so its surviving steps are sent to a new one, with the same dice.
    const [again, straight] = [begin(), new World(fresh)];
    for (const sent of surviving) {
      expect(send(again, sent)).toBe("ok");
      straight.follow(again);
    }
    if (isAwarded) again.try(GM, { type: "awardXp" });
    if (straight.damageTo("ana") > 0) note("hurt");
    expect(stateOf(world)).toEqual(stateOf(straight.follow(again)));
  };
  const fixed = (list) => list.filter(({ kind }) => kind !== "fall");
  const steady = endings.map(({ victory, defeat }) => ({
    victory: { outcomes: fixed(victory.outcomes) },
    defeat: { outcomes: fixed(defeat.outcomes) },
  }));
  holds([sheet, outcomes, steady, steps], play, ["play", "undo", "redo", "end", "hurt"], 80);
});

it("holds for a puzzle", () => {
  const stakes = fc.record({ onWrong: outcomes, endings: fc.record({ victory: ending, defeat: ending }) });
  const steps = ops(
    op("wrong", { actor }, 3),
    op("end", { ending: fc.constantFrom("victory", "defeat") }, 2),
    op("reopen", {}, 2),
    op("awardXp", {}, 2),
    op("reset", { stakes }),
  );

  const play = (fresh, first, list, note) => {
    const [table, world] = [startedPuzzle(RIDDLE, { attempts: 3, ...first }), new World(fresh)];
    table.rollDie = (faces) => faces;
    let [now, story, xpPaid, isAwarded] = [first, [], 0, false];
    const end = () => [now.endings[table.trial.state.ending]?.outcomes ?? [], ACTORS];
    const xp = () => Math.max(xpPaid, isAwarded ? table.engine.reward(table.trial).each : 0);
    for (const [count, step] of list.entries()) {
      if (step.type === "reset") {
        [story, xpPaid, isAwarded, now] = [[...story, end()], xp(), false, step.stakes];
        const definition = JSON.stringify({ ...table.do(GM, { type: "reset" }).trial.definition, ...now });
        Object.assign(table, { text: { ...table.text, definition } }).do(GM, { type: "start" });
      } else if (step.type === "wrong") {
        const moves = [{ type: "answer", text: `bell ${count}` }];
        if (table.try(GM, { type: "play", actor: step.actor, moves }) !== "ok") continue;
        story.push([now.onWrong, [step.actor]]);
      } else if (table.try(GM, step) !== "ok") continue;
      note(step.type);
      if (step.type === "awardXp") isAwarded = true;

      const straight = new World(fresh);
      for (const [its, actors] of [...story, end(), [[{ kind: "xp", amount: xp() }], ACTORS]])
        applyAll(straight, its, actors);
      expect(stateOf(world.follow(table))).toEqual(stateOf(straight));
    }
  };
  holds([sheet, stakes, steps], play, ["wrong", "end", "reopen", "awardXp", "reset"], 60);
});
