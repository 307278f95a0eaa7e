import { describe, expect, it } from "vitest";
import { lockEngine } from "../../src/core/lock/engine.js";
import { isLocked, triesLeft } from "../../src/core/lock/state.js";
import { playerView } from "../../src/core/lock/view.js";
import { overtaken } from "../../src/core/trial/overlaps.js";
import { GM, Play } from "./play.js";

const targets = [{ uuid: "Scene.a.Wall.b", name: "A door" }];
const trap = { targets: [{ uuid: "Scene.a.Region.c.RegionBehavior.d", name: "Needle" }] };
const [ALARM, PAUSE] = [{ kind: "alarm" }, { kind: "pause" }];

function lockWith(definition = {}, options = {}) {
  const play = new Play(lockEngine, { targets, ...definition }, options);
  play.world = {
    partyLevel: 3,
    isPaused: false,
    canReach: (actor) => actor !== "di",
    keyOf: (actor) => (actor === "bo" ? "Actor.bo.Item.key" : undefined),
  };
  return play;
}
const attempt = (actor, way, total) => ({ type: "try", actor, way, roll: { total } });
const locked = (play) => isLocked(play.trial.state);
const kinds = (play) => play.effects.map(({ kind }) => kind).sort();

describe("a lock", () => {
  it("opens at its DC, once", () => {
    const play = lockWith({ pick: { dc: 15 }, onOpen: [PAUSE] }).do("ana", attempt("ana", "pick", 14));
    expect([locked(play), kinds(play)]).toEqual([true, []]);
    play.do("ana", attempt("ana", "pick", 15));
    expect(play.try("bo", attempt("bo", "force", 1))).toBe("alreadyUnlocked");
    expect([locked(play), kinds(play)]).toEqual([false, ["pause"]]);
  });

  it("takes its DC from the rule set and its level", () => {
    const dcIn = (ruleSet, level) =>
      lockWith({ level }, { ruleSet }).do("ana", attempt("ana", "pick", 1)).trial.state.log[0].check.dc;
    expect([dcIn("5e", null), dcIn("pf2e", null), dcIn("pf2e", 10)]).toEqual([15, 18, 27]);
  });

  it("counts tries by character and way, or for the party, until it is locked again", () => {
    const play = lockWith({ pick: { tries: 1 } }).do("ana", attempt("ana", "pick", 1));
    expect(play.try("ana", attempt("ana", "pick", 30))).toBe("noTriesLeft");
    expect([triesLeft(play.trial, "pick", "bo"), triesLeft(play.trial, "force", "ana")]).toEqual([1, 3]);
    play.do(GM, { type: "lock" }).do("ana", attempt("ana", "pick", 1));
    const shared = lockWith({ pick: { tries: 1 }, sharesTries: true }).do("ana", attempt("ana", "pick", 1));
    expect(shared.try("bo", attempt("bo", "pick", 30))).toBe("noTriesLeft");
    expect(locked(shared.do(GM, attempt("bo", "pick", 30)))).toBe(false);
  });

  it("names why a player may not try", () => {
    const play = lockWith({ pick: { needsTraining: true }, force: null });
    const reasons = [
      play.try("ana", attempt("ana", "pick", 30)),
      play.try("ana", attempt("ana", "force", 30)),
      play.try("di", attempt("di", "pick", 30)),
      play.try("ana", { type: "useKey", actor: "ana" }),
      play.try("ana", { type: "useKey", actor: "bo" }),
      play.try("ana", { type: "unlock" }),
      lockWith({ targets: [] }).try(GM, { type: "start" }),
    ];
    expect(reasons.join()).toBe("untrained,noSuchWay,outOfReach,noKey,notYourCharacter,gmOnly,nothingToLock");
    play.world.isPaused = true;
    expect(play.try("bo", { type: "useKey", actor: "bo" })).toBe("gamePaused");
  });

  it.each([
    ["rough", attempt("bo", "pick", 30), []],
    ["rough", attempt("bo", "pick", 1), ["hazard"]],
    ["rough", attempt("bo", "force", 30), ["hazard"]],
    ["keyless", attempt("bo", "pick", 30), ["hazard"]],
    ["keyless", { type: "useKey", actor: "bo" }, []],
  ])("springs a %s trap, or not, on %j", (springs, command, expected) => {
    expect(kinds(lockWith({ trap: { ...trap, springs } }).do("bo", command))).toEqual(expected);
  });

  it("makes a success at a cost pay for it", () => {
    const roll = { total: 0, ruled: "successAtCost" };
    const play = lockWith({ pick: { onFail: [ALARM] } }).do(GM, { ...attempt("ana", "pick", 0), roll });
    expect([locked(play), kinds(play)]).toEqual([false, ["alarm"]]);
  });

  it("follows a correction and an undo, and no edit reaches back", () => {
    const play = lockWith({ pick: { onFail: [ALARM] }, onOpen: [PAUSE], key: { isUsedUp: true } });
    play.do("ana", attempt("ana", "pick", 1));
    play.do(GM, { type: "revise", definition: { ...play.trial.definition, pick: {} } });
    expect(kinds(play)).toEqual(["alarm"]);
    play.do(GM, { type: "correct", entry: "c1", passed: true });
    expect([locked(play), kinds(play)]).toEqual([false, ["pause"]]);
    play.do(GM, { type: "undo" });
    expect([locked(play), kinds(play), triesLeft(play.trial, "pick", "ana")]).toEqual([true, [], 3]);
    expect(kinds(play.do("bo", { type: "useKey", actor: "bo" }))).toEqual(["pause", "task"]);
  });

  it("brings back the last key of a stack when an earlier use is undone", () => {
    const useKey = { type: "useKey", actor: "bo" };
    const play = lockWith({ key: { isUsedUp: true } }).do("bo", useKey);
    const [first, last] = play.do(GM, { type: "lock" }).do("bo", useKey).trial.ledger.effects;
    const counted = { document: "Actor.bo.Item.key", field: "system.quantity", was: 2, is: 1 };
    const redoneAfter = (_id) => [
      ...overtaken([
        { ...first, goal: "undo", done: { at: 1, changes: [counted] } },
        { ...last, done: { at: 2, changes: [{ removed: JSON.stringify({ _id }), from: "Actor.bo" }] } },
      ]),
    ];
    expect(redoneAfter("key")).toMatchObject([{ id: last.id }]);
    expect(redoneAfter("other")).toEqual([]);
  });

  it("takes back an outcome only while nothing has followed it", () => {
    const play = lockWith().do(GM, { type: "unlock" }).do(GM, { type: "lock" });
    expect(play.try(GM, { type: "takeBack", command: "c1" })).toBe("changedSince");
    expect(locked(play.do(GM, { type: "takeBack", command: "c2" }))).toBe(false);
  });

  it("shows a player no DC, key or trap", () => {
    const play = lockWith({ trap, key: { name: "Skull key" } }).do("ana", attempt("ana", "pick", 1));
    expect(playerView(play.trial)).toEqual({
      isLocked: true,
      tries: [{ id: "c1", way: "pick", actor: "ana", name: "Ana", passed: false }],
    });
  });
});
