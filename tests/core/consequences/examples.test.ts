// The world follows the log, through undo, redo, correction, editing and reset.
import { describe, expect, it } from "vitest";
import { interrupt, jobsIn, markStale, recordResults, runJobs } from "../../../src/core/trial/jobs.js";
import { statusOf } from "../../../src/core/trial/ledger.js";
import { openTrial } from "../../../src/core/trial/opening.js";
import { overridesFor } from "../../../src/core/trial/overrides.js";
import { storeTrial } from "../../../src/core/trial/storage.js";
import { check, PARTY, started } from "../challenge/table.js";
import { FIRE, Table } from "../hazard/table.js";
import { GM, UUID } from "../play.js";
import { make, started as startedPuzzle } from "../puzzle/harness.js";
import { GORGE, started as startedBoard } from "../route/table.js";
import { World } from "../world.js";

const AWARD = { type: "awardXp" };
const RESET = { type: "reset" };
const damage = (amount) => ({ kind: "damage", amount: String(amount) });
const door = (uuid, action = "open") => ({ kind: "door", action, targets: [{ uuid, name: uuid }] });
const FALL = { kind: "fall", feet: 10 };
const failing = (...onFail) => ({
  format: "timed",
  limits: { rounds: 20 },
  approaches: [{ id: "any", onFail }],
});
const RIDDLE = await make("riddle", { riddle: "What rings?", answers: "anvil" });

/** From now on the world follows each command. */
function inWorld(play, world = new World()) {
  const attempt = play.try.bind(play);
  play.try = (...args) => {
    const verdict = attempt(...args);
    world.follow(play);
    return verdict;
  };
  return [play, world];
}

const entries = (play) => play.trial.ledger.effects;
const override = (play, type, index = -1) => play.do(GM, { type, effect: entries(play).at(index).id });
const redo = (play) => play.do(GM, { type: "redo", entry: play.trial.state.undone.at(-1).entry.id });

describe("XP", () => {
  it("follows a correction of the ending, up, down and back", () => {
    const [table, world] = inWorld(started());
    const paid = () => world.sheet("ana").xp;
    table.add("end", { ending: "partial" }).do(GM, AWARD);
    const partial = paid();
    table.undo().add("end", { ending: "victory" });
    expect([partial, paid(), table.gm.xp]).toMatchObject([10, 20, { each: 20, owed: 0 }]);
    table.undo().add("end", { ending: "defeat" });
    expect(paid()).toBe(0);
  });

  it("after a reset is only what a better ending adds", () => {
    const [table, world] = inWorld(started());
    table.add("end", { ending: "partial" }).do(GM, AWARD).do(GM, RESET).add("end", { ending: "defeat" });
    expect([world.sheet("ana").xp, table.try(GM, AWARD)]).toEqual([10, "noXpDue"]);
    expect(table.undo().add("end", { ending: "victory" }).gm.xp).toMatchObject({ each: 20, owed: 10 });
    table.do(GM, AWARD);
    expect(world.sheet("ana").xp).toBe(20);
  });

  it("that the GM kept from one character stays kept through a correction", () => {
    const [table, world] = inWorld(started());
    override(table.add("end", { ending: "partial" }).do(GM, AWARD), "undoEffect");
    table.undo().add("end", { ending: "victory" });
    expect([world.sheet("ana").xp, world.sheet("bo").xp]).toEqual([20, 0]);
    override(table, "applyEffect").undo().add("end", { ending: "partial" });
    expect(world.sheet("bo").xp).toBe(10);
  });

  it("is not paid again by a puzzle that is reset", () => {
    const [puzzle, world] = inWorld(startedPuzzle(RIDDLE, { attempts: 3 }));
    const win = { type: "end", ending: "victory" };
    puzzle.do(GM, win).do(GM, AWARD);
    const paid = world.sheet("ana").xp;
    puzzle.do(GM, RESET).do(GM, { type: "start" }).do(GM, win);
    expect([paid > 0, puzzle.try(GM, AWARD), world.sheet("ana").xp]).toEqual([true, "noXpDue", paid]);
  });
});

describe("an ending", () => {
  const winning = (uuid) => ({ endings: { victory: { outcomes: [door(uuid)] } } });

  it("opens the door that it names now", () => {
    const [table, world] = inWorld(started(winning("A")));
    table.rule(4).undo().revise(winning("B")).rule(1);
    expect([world.door("A"), world.door("B")]).toEqual(["close", "open"]);
    table.revise(winning("A"));
    expect([world.door("A"), world.door("B")]).toEqual(["open", "close"]);
  });

  it("that is undone leaves a door as the latest of the other trials set it", () => {
    const setting = (action) => started({ endings: { victory: { outcomes: [door("A", action)] } } });
    const [tables, world] = [["open", "open", "lock"].map(setting), new World()];
    for (const index of [0, 2, 1]) {
      tables[index].rule(4);
      world.follow(...tables);
    }
    tables[0].undo();
    expect(world.follow(...tables).door("A")).toBe("open");
  });

  it("from before a reset is marked so, and its award can no longer be undone", () => {
    const [table] = inWorld(started({ endings: { victory: { outcomes: [door("A")] } } }));
    table.rule(4).do(GM, AWARD).do(GM, RESET).rule(4);
    expect(entries(table).map(({ effect, isBeforeReset }) => [effect.kind, !!isBeforeReset])).toEqual([
      ["door", true],
      ["door", false],
    ]);
  });

  it("of an earlier playing is out of an undo's and a redo's reach", () => {
    const [table, world] = inWorld(started({ endings: { defeat: { outcomes: [damage(5)] } } }));
    table.rule(0, 3).do(GM, RESET).rule(0, 3).undo();
    expect(world.damageTo("ana")).toBe(5);
    redo(table.do(GM, RESET).rule(0, 3).undo());
    expect(world.damageTo("ana")).toBe(10);
  });

  it("gives a held cost back, and takes it again when it is undone", () => {
    const recurring = [
      { id: "cold", every: "rest", skill: "nature", held: true, cost: [{ kind: "exhaustion" }] },
    ];
    const [table, world] = inWorld(started({ recurring }));
    table
      .add("recurring", { recurring: "cold" })
      .answer({ ana: 1, bo: 30 })
      .add("end", { ending: "victory" });
    const atTheEnd = world.sheet("ana").exhaustion;
    table.undo();
    expect([atTheEnd, world.sheet("ana").exhaustion]).toEqual([0, 1]);
  });
});

describe("a check", () => {
  it.each([
    ["undoEffect", 0],
    ["halveEffect", 4],
  ])("that is redone honours the GM's %s", (type, dealt) => {
    const [table, world] = inWorld(started(failing(damage(9))));
    redo(override(table.check("ana", 1), type).undo());
    expect(world.damageTo("ana")).toBe(dealt);
    override(table, "undoEffect" === type ? "applyEffect" : "undoEffect");
    expect(world.damageTo("ana")).toBe(dealt === 0 ? 9 : 0);
  });

  it("that is redone does nothing to a character who has been deleted", () => {
    const [table] = inWorld(started(failing(damage(9))));
    table.check("ana", 1).undo().deleted.add("ana");
    expect(entries(redo(table)).map(statusOf)).toEqual(["undone"]);
  });

  it("that is redone deals what was first rolled", () => {
    const faces = [2, 6];
    const [table, world] = inWorld(started(failing(damage("1d6")), "5e", () => faces.shift()));
    redo(table.check("ana", 1).undo());
    expect(world.damageTo("ana")).toBe(2);
  });

  it.each([0, 1])("that is corrected leaves the Prone of another fall: fall %i", (index) => {
    const [table, world] = inWorld(started(failing(FALL)));
    table.check("ana", 1).skip("bo").check("ana", 1);
    const falls = table.trial.state.log.filter(({ kind }) => kind === "check");
    table.do(GM, { type: "overrule", entry: falls[index].id, passed: true });
    expect([world.damageTo("ana"), world.sheet("ana").conditions]).toEqual([6, { prone: 1 }]);
    table.undo(falls[1 - index].id);
    expect([world.damageTo("ana"), world.sheet("ana").conditions]).toEqual([0, {}]);
  });

  it("that is corrected does not floor one who has stood up, or hurt one who has been healed", () => {
    const [table, world] = inWorld(started(failing(FALL)), new World({ hitPoints: 30, temporary: 4 }));
    table.check("ana", 1).skip("bo").check("ana", 1);
    Object.assign(world.sheet("ana"), { hitPoints: 30, conditions: {} });
    table.undo(table.trial.state.log[0].id);
    expect(world.sheet("ana")).toMatchObject({ hitPoints: 30, conditions: {} });
    expect(world.sheet("ana").conditions).toEqual({});
  });

  it("can be undone however long ago it was", () => {
    const [table, world] = inWorld(started({ ...failing(FALL), participants: PARTY }));
    for (let round = 0; round < 12; round++) for (const actor of PARTY) table.check(actor, 1);
    table.undo(table.trial.state.log[0].id);
    expect([world.damageTo("ana"), world.damageTo("bo")]).toEqual([66, 72]);
  });

  it("keeps what it set off through an edit, unless it is undone and redone", () => {
    const [table, world] = inWorld(started(failing(damage(9))));
    table.check("ana", 1).revise(failing(damage(2)));
    const afterTheEdit = world.damageTo("ana");
    redo(table.undo());
    expect([afterTheEdit, world.damageTo("ana")]).toEqual([9, 2]);
  });

  it("names what cannot be taken back, and does not do it twice", () => {
    const [table, world] = inWorld(started(failing({ kind: "macro" })));
    const [entry] = entries(table.check("ana", 1).undo());
    expect([statusOf(entry), overridesFor(entry)]).toEqual(["stuck", ["noteEffect"]]);
    expect(entries(override(table, "noteEffect")).map(statusOf)).toEqual(["kept"]);
    expect(entries(redo(table)).map(statusOf)).toEqual(["applied"]);
    expect([entries(table.undo()).map(statusOf), world.happened.length]).toEqual([["stuck"], 1]);
  });

  it("is not dealt again by a copy of its challenge", () => {
    const [table] = inWorld(started(failing(damage(9))));
    const copy = openTrial(table.engine, table.check("ana", 1).text, "Trial.copy").value;
    table.text = storeTrial(copy, UUID);
    const world = new World().follow(table.skip("bo"));
    expect([world.damageTo("ana"), table.effects.length]).toEqual([0, 1]);
  });
});

describe("a hazard", () => {
  const NET = { kind: "hold", severity: "lasting", conditions: ["restrained"] };
  const trap = (...effects) => new Table({ reset: "automatic", actions: [{ save: "reflex", effects }] });

  it("lets go when the GM undoes its hold's condition", () => {
    const table = trap(NET).enter("ana").save(1).runEffects();
    override(table, "undoEffect");
    expect([table.state.ailments, table.sheet("ana").conditions]).toEqual([[], {}]);
  });

  it("keeps hold of one whom a second strike caught too, when the first is rerolled", () => {
    const table = trap(NET).enter("ana").save(1);
    const reroll = table.answer("reroll", { roll: { total: 30 } });
    table.enter("ana").save(1).runEffects().do(GM, reroll);
    expect([table.state.ailments.length, table.sheet("ana").conditions]).toEqual([1, { restrained: 1 }]);
    expect(table.reroll(30).sheet("ana").conditions).toEqual({});
  });

  it("leaves a condition that another hazard still gives", () => {
    const [first, second, world] = [trap(NET), trap(NET), new World()];
    for (const table of [first, second]) world.follow(table.enter("ana").save(1));
    world.follow(first.do(GM, { type: "disable" }), second);
    expect(world.sheet("ana").conditions).toEqual({ restrained: 1 });
    world.follow(first, second.do(GM, { type: "disable" }));
    expect(world.sheet("ana").conditions).toEqual({});
  });

  it("does not deal waived damage when the save is rerolled", () => {
    const table = trap(FIRE).enter("ana").save(1).runEffects();
    expect(override(table, "undoEffect").runEffects().reroll(30).sheet("ana").damage).toBe(0);
  });

  it("leaves what a condition brought about when that wears off, and not when it is corrected", () => {
    const [asleep, prone] = [
      { condition: "unconscious", was: 0 },
      { condition: "prone", was: 0, lasting: true },
    ];
    const undoneBy = (end) => {
      const table = trap({ kind: "condition", condition: "unconscious", ends: "save" }).enter("ana").save(1);
      const jobs = () => jobsIn(new Map([[UUID, table.trial.ledger]]));
      const ledger = recordResults(table.trial.ledger, [[jobs()[0], { changes: [asleep, prone], at: 1 }]]);
      table.text = storeTrial({ ...table.trial, ledger }, UUID);
      end(table);
      return jobs().map(({ undoes }) => undoes);
    };
    expect(undoneBy((table) => table.do(GM, { type: "lift", ailment: table.state.ailments[0].id }))).toEqual([
      [asleep],
    ]);
    expect(undoneBy((table) => table.reroll(30))).toEqual([[asleep, prone]]);
    expect(undoneBy((table) => override(table, "undoEffect"))).toEqual([[asleep, prone]]);
  });

  it("stores no more after a hundred firings than after 75", () => {
    const table = trap(FIRE);
    const countAfter = (firings) => {
      for (let time = 0; time < firings; time++) table.enter("ana").save(1).runEffects();
      return entries(table).length;
    };
    expect([countAfter(75), countAfter(25), table.sheet("ana").damage]).toEqual([71, 71, 1000]);
  });
});

it("a board's fall is taken back by undo, and dealt once by redo", () => {
  const [board, world] = inWorld(startedBoard({ ...GORGE, catchHold: null }, { ana: [1, 0] }));
  board.move("ana", [2, 0], 1);
  const fallen = structuredClone(world.sheet("ana"));
  expect([fallen.hitPoints < 1000, fallen.conditions]).toEqual([true, { prone: 1 }]);
  board.undo();
  expect([world.damageTo("ana"), world.sheet("ana").conditions]).toEqual([0, {}]);
  board.redo();
  expect(world.sheet("ana")).toEqual(fallen);
});

it("a puzzle is the players' again, with its XP, when the GM undoes the start of its challenge", () => {
  const puzzle = startedPuzzle(RIDDLE, { attempts: 3 }).do(GM, { type: "runAsChallenge" });
  const jobs = () => jobsIn(new Map([[UUID, puzzle.trial.ledger]]));
  const changes = [{ created: "challenge", usage: "" }];
  const ledger = recordResults(puzzle.trial.ledger, [[jobs()[0], { changes, at: 1 }]]);
  puzzle.text = storeTrial({ ...puzzle.trial, ledger }, UUID);
  expect(override(puzzle, "undoEffect").trial.state.status).toBe("playing");
  expect(jobs().map(({ undoes }) => undoes)).toEqual([changes]);
  expect(puzzle.do(GM, { type: "end", ending: "victory" }).try(GM, AWARD)).toBe("ok");
});

describe("jobs", () => {
  const jobsOf = (table) => jobsIn(new Map([[UUID, table.trial.ledger]]));
  const lost = () => started({ endings: { defeat: { outcomes: [FALL, { kind: "macro" }] } } }).rule(0, 3);

  it("run together for different characters, and in turn for one", async () => {
    const waves = [];
    let wave;
    await runJobs(jobsOf(lost()), async ({ entry: { name, effect } }) => {
      if (!wave) waves.push((wave = []));
      wave.push(`${name} ${effect.kind}`);
      await new Promise((resolve) => setTimeout(resolve));
      wave = null;
      return { changes: [], at: 1 };
    });
    expect(waves[0]).toEqual(["Ana fall", "Bo fall"]);
    expect(waves.flat().slice(2)).toEqual(["Ana condition", "Bo condition", " macro"]);
  });

  it("that fail wait for the GM, who has them tried again under a new id, or skips them", () => {
    const table = lost();
    const [job] = jobsOf(table);
    table.text = storeTrial(
      { ...table.trial, ledger: recordResults(table.trial.ledger, [[job, { error: "No" }]]) },
      UUID,
    );
    const ofEntry = () => jobsOf(table).filter(({ entry }) => entry.id === job.entry.id);
    const failed = table.text;
    expect([statusOf(entries(table)[0]), ofEntry()]).toEqual(["failed", []]);
    override(table, "applyEffect", 0);
    expect(ofEntry().map(({ id }) => id === job.id)).toEqual([false]);
    table.text = failed;
    expect([statusOf(entries(override(table, "skipEffect", 0))[0]), ofEntry()]).toEqual(["waived", []]);
  });

  it("of a trial that is imported again, under its old UUID, are not taken for the first one's", () => {
    const idAfter = (commandId) => {
      const table = started(failing(damage(9)));
      table.try("ana", check("ana", 1), commandId);
      return jobsOf(table)[0].id;
    };
    expect(idAfter("first")).not.toBe(idAfter("second"));
  });

  it("that a lost tab may have done are finished, though an undo or a redo has come since", () => {
    const table = started(failing(damage(9))).check("ana", 1);
    const changes = [{ path: "hitPoints", by: -9 }];
    const change = (how) =>
      (table.text = storeTrial({ ...table.trial, ledger: how(table.trial.ledger) }, UUID));
    const [dealing] = jobsOf(table);
    change(interrupt);
    expect(jobsOf(table.undo()).map(({ id }) => id)).toEqual([dealing.id]);
    change((ledger) => recordResults(ledger, [[dealing, { changes, at: 1 }]]));
    expect(jobsOf(table).map(({ undoes }) => undoes)).toEqual([changes]);
    change(interrupt);
    expect(jobsOf(redo(table)).map(({ undoes }) => undoes)).toEqual([changes, null]);
  });

  describe("that a lost tab took back and may have done again", () => {
    const changes = [{ path: "hitPoints", by: -9 }];
    const named = (table) =>
      jobsOf(table).map(({ id, undoes }) => `${undoes ? "undo" : "apply"} ${id.at(-1)}`);
    const change = (table, how) =>
      (table.text = storeTrial({ ...table.trial, ledger: how(table.trial.ledger) }, UUID));
    const finish = (table, ...results) => {
      const jobs = jobsOf(table);
      change(table, (ledger) =>
        recordResults(
          ledger,
          results.map((result, index) => [jobs[index], result]),
        ),
      );
    };

    function cutShort() {
      const table = started(failing(damage(9))).check("ana", 1);
      finish(table, { changes, at: 1 });
      change(table, (ledger) => markStale(ledger, [ledger.effects[0].id]));
      expect(named(table)).toEqual(["undo 1", "apply 2"]);
      change(table, interrupt);
      return table;
    }

    it.each([
      ["it had", { changes, at: 3 }, ["undo 3"], []],
      ["it had not", { error: null }, [], ["apply 3"]],
    ])("are looked into though they have been undone since (%s)", (_, found, jobs, afterRedo) => {
      const table = cutShort().undo();
      expect(named(table)).toEqual(["undo 1", "apply 2"]);
      finish(table, { changes: [], at: 2 }, found);
      expect([named(table), named(redo(table))]).toEqual([jobs, afterRedo]);
    });

    it.each([
      ["applyEffect", ["undo 1", "apply 2"]],
      ["skipEffect", ["apply 2"]],
    ])("keep their ids through a failed undo and the GM's %s", (ruling, expected) => {
      const table = cutShort();
      finish(table, { error: "No" });
      expect(named(override(table, ruling))).toEqual(expected);
      expect(entries(table)[0].isInterrupted).toBe(true);
    });
  });

  it("that were called off while they ran are looked into by a tab that takes over, and by no other", () => {
    const { ledger } = started(failing(damage(9)))
      .check("ana", 1)
      .undo().trial;
    const count = (one) => jobsIn(new Map([[UUID, one]])).length;
    expect([ledger, interrupt(ledger), interrupt(recordResults(ledger, []))].map(count)).toEqual([0, 1, 0]);
  });

  it("that finish after their check was undone are taken back", () => {
    const table = started(failing(damage(9))).check("ana", 1);
    const [job] = jobsOf(table);
    const changes = [{ path: "hitPoints", by: -9 }];
    const ledger = recordResults(table.undo().trial.ledger, [[job, { changes, at: 1 }]]);
    expect(jobsIn(new Map([[UUID, ledger]])).map(({ undoes }) => undoes)).toEqual([changes]);
  });
});
