import { describe, expect, test } from "vitest";
import { puzzleSchema } from "../../../src/core/puzzle/play/definition.js";
import { playerView } from "../../../src/core/puzzle/play/view.js";
import { check } from "../../../src/core/schema.js";
import { GM, UUID } from "../play.js";
import { make, prepared, started, writes } from "./harness.js";

const RIDDLE = await make("riddle", {
  riddle: "What rings?",
  answers: "anvil",
  hints: "One\nTwo",
  message: "Go left",
});
const BOX = await make("quotation-box", { message: "Open it" });
const RIGHT = BOX.kind.solution(BOX.puzzle);
const DOOR = { uuid: "Scene.a.Wall.b", name: "Door" };
const SHOCK = [{ kind: "damage", amount: "3" }];

const answer = (actor, text) => ({ type: "play", actor, moves: [{ type: "answer", text }] });
const write = (marks) => ({ type: "play", moves: writes(marks) });
const viewOf = (play) => playerView(play.trial);

describe("an edit in play", () => {
  const revise = (play, changes) => ({
    type: "revise",
    definition: { ...play.trial.definition, ...changes },
  });

  test("moves its limits by what has been used, and never ends it", () => {
    const play = started(RIDDLE, { attempts: 3, minutes: 10 }).do("bo", answer("bo", "bell"));
    play.world.now = 240_000;
    const limitsAfter = (changes) => {
      const { attemptsLeft, clock, ending } = viewOf(play.do(GM, revise(play, changes)));
      return [attemptsLeft, clock && clock.left / 60_000, ending];
    };
    expect(limitsAfter({ attempts: 5, minutes: 12 })).toEqual([4, 8, null]);
    expect(limitsAfter({ attempts: 1, minutes: 2 })).toEqual([1, 1, null]);
    expect(limitsAfter({ attempts: null, minutes: null })).toEqual([null, null, null]);
    expect(limitsAfter({ attempts: 2, minutes: 3 })).toEqual([2, 3, null]);
    expect(play.trial.state.clock.since).toBe(240_000);
  });

  test("changes the cost of later wrong answers only", () => {
    const play = started(RIDDLE, { onWrong: SHOCK }).do("bo", answer("bo", "bell"));
    play
      .do(GM, revise(play, { onWrong: [{ kind: "damage", amount: "7" }] }))
      .do("ana", answer("ana", "gong"));
    expect(play.effects).toMatchObject([
      { amount: "3", actors: ["bo"] },
      { amount: "7", actors: ["ana"] },
    ]);
  });

  test("is the GM's, and cannot change the puzzle itself", () => {
    const play = started(RIDDLE);
    expect(play.try("bo", revise(play, { attempts: 9 }))).toBe("gmOnly");
    expect(play.try(GM, revise(play, { puzzle: BOX.puzzle }))).toBe("alreadyStarted");
  });
});

describe("answers", () => {
  test("a wrong one costs an attempt and befalls whoever gave it, once", () => {
    const play = started(RIDDLE, { attempts: 2, onWrong: SHOCK }).do("bo", answer("bo", "bell"));
    expect(play.try("ana", answer("ana", "The bells!"))).toBe("alreadyTried");
    expect(play.try("ana", answer("bo", "gong"))).toBe("notYourCharacter");
    expect(play.effects).toMatchObject([{ kind: "damage", actors: ["bo"] }]);
    expect(viewOf(play.do("ana", answer("ana", "gong")))).toMatchObject({
      ending: { kind: "defeat", secret: "" },
    });
    expect(play.try("ana", answer("ana", "anvil"))).toBe("alreadyEnded");
  });

  test.each([
    ["right", { ending: { kind: "victory", secret: "Go left" }, attemptsLeft: 3 }],
    ["wrong", { ending: null, attemptsLeft: 2 }],
    ["close", { ending: null, attemptsLeft: 3 }],
  ])("a near miss waits for the GM, who calls it %s", (verdict, expected) => {
    const play = started(RIDDLE, { attempts: 3 }).do("ana", answer("ana", "anvill"));
    const judging = { type: "judge", guess: viewOf(play).near[0].id, verdict };
    expect(play.try("ana", judging)).toBe("gmOnly");
    expect(viewOf(play.do(GM, judging))).toMatchObject({ ...expected, near: [] });
  });

  test("a board with nothing at stake solves itself, and pays no XP", () => {
    const play = started(BOX).do("ana", write(RIGHT));
    expect(viewOf(play)).toMatchObject({ ending: { kind: "victory", secret: "OPEN IT" }, xp: null });
  });

  test("with a cost it must be handed in, and an unfinished or repeated one costs nothing", () => {
    const play = started(BOX, { attempts: 3 });
    expect(play.try("ana", { type: "handIn" })).toBe("unfinished");
    play.do("ana", write({ ...RIGHT, 0: "x" })).do("ana", { type: "handIn" });
    expect(play.try("bo", { type: "handIn" })).toBe("alreadyTried");
    expect(viewOf(play.do("bo", write({ 0: "o" })))).toMatchObject({ ending: null, attemptsLeft: 2 });
    play.do("bo", { type: "handIn" }).do(GM, { type: "awardXp" });
    expect(play.effects.map(({ kind, actors }) => [kind, ...actors])).toEqual([
      ["xp", "ana"],
      ["xp", "bo"],
    ]);
    expect(play.try(GM, { type: "awardXp" })).toBe("noXpDue");
  });

  test("players are shown no answer until the GM marks it solved", () => {
    const play = started(RIDDLE);
    expect(JSON.stringify(viewOf(play))).not.toMatch(/anvil|Go left|One/);
    expect(viewOf(play.do(GM, { type: "end", ending: "victory" })).marks).toEqual({ answer: "anvil" });
  });
});

describe("hints", () => {
  test("a check buys one, and each character has one try at each", () => {
    const play = started(RIDDLE, { hints: { rule: "check", dc: 12 } });
    const roll = (actor, total) => play.try(actor, { type: "earnHint", actor, roll: { total } });
    expect(play.try("ana", { type: "hint" })).toBe("gmOnly");
    expect([roll("ana", 11), roll("ana", 20)]).toEqual(["ok", "stumped"]);
    expect(viewOf(play).hints).toEqual([]);
    expect([roll("bo", 12), roll("ana", 12), roll("ana", 20)]).toEqual(["ok", "ok", "noHints"]);
    expect(viewOf(play).hints).toEqual(["One", "Two"]);
  });

  test("one that is earned at a cost says so, until the next", () => {
    const play = started(RIDDLE, { hints: { rule: "check", dc: 12 } });
    const roll = { total: 12, dice: { mechanic: "duality" }, mark: "fear" };
    play.do("ana", { type: "earnHint", actor: "ana", roll });
    expect(viewOf(play)).toMatchObject({ hints: ["One"], owesCost: "Ana" });
    expect(viewOf(play.do(GM, { type: "hint" })).owesCost).toBeNull();
  });

  test("free ones stop at their limit, but not for the GM, and what they fill in stays", () => {
    const play = started(BOX, { hints: { rule: "free", limit: 1 } }).do("ana", { type: "hint", given: 0 });
    expect(play.try("bo", { type: "hint", given: 0 })).toBe("alreadySettled");
    expect(play.try("bo", { type: "hint", given: 1 })).toBe("noHints");
    expect(play.try("bo", write({ 0: "x" }))).toBe("noSuchMove");
    expect(viewOf(play.do(GM, { type: "hint" })).ending.kind).toBe("victory");
  });
});

test("the clock stops for a pause, and an answer after the bell is a defeat", () => {
  const play = started(RIDDLE, { minutes: 2 });
  const at = (seconds) => Object.assign(play, { world: { ...play.world, now: seconds * 1000 } });
  at(60).do(GM, { type: "pause", paused: true });
  expect(at(500).try("ana", answer("ana", "anvil"))).toBe("paused");
  play.do(GM, { type: "pause", paused: false }).do(GM, { type: "addTime", minutes: 1 });
  expect(at(619).try(GM, { type: "timeUp" })).toBe("alreadySettled");
  expect(viewOf(at(620).do("ana", answer("ana", "anvil"))).ending.kind).toBe("defeat");
  expect(viewOf(play.do(GM, { type: "reopen" })).clock).toEqual({ left: 60_000, since: 620_000 });
});

test("trying a door starts only a puzzle on a door, which victory opens", () => {
  expect(prepared(RIDDLE).try("ana", { type: "tryDoor" })).toBe("gmOnly");
  const play = prepared(RIDDLE, { doors: [DOOR] })
    .do("ana", { type: "tryDoor" })
    .do("bo", { type: "tryDoor" });
  play.do("bo", answer("bo", "an anvil"));
  expect(play.effects).toMatchObject([{ kind: "door", action: "open", targets: [DOOR] }]);
  expect(play.do(GM, { type: "reset" }).trial.state).toBeNull();
});

test("run as a skill challenge, it waits for that, and leaves the XP to it", () => {
  const play = started(RIDDLE, { minutes: 5, complexity: 2 }).do(GM, { type: "runAsChallenge" });
  expect(play.effects[0].against).toEqual({ kind: "puzzle", uuid: UUID, level: 3, complexity: 2 });
  expect(play.try("ana", answer("ana", "anvil"))).toBe("paused");
  play.do(GM, { type: "pause", paused: false });
  expect(viewOf(play.do(GM, { type: "end", ending: "victory" })).xp).toBeNull();
});

test.each([
  [{ kind: "jigsaw" }, "must be one of"],
  [{ ...BOX.puzzle, columns: ["X"] }, "cannot be played: The columns do not hold"],
  [{ ...BOX.puzzle, columns: 3 }, "must be a list"],
  ["riddle", "must be a puzzle"],
])("a stored puzzle that is broken is refused by its cause (%#)", (puzzle, cause) => {
  expect(check(puzzleSchema, { puzzle }).problems[0].message).toContain(cause);
});

test("when its challenge is cancelled, it is played on and pays its own XP", () => {
  const play = started(RIDDLE, { minutes: 5 }).do(GM, { type: "runAsChallenge" }).do(GM, { type: "resume" });
  expect(viewOf(play.do("ana", answer("ana", "anvil"))).xp.total).toBeGreaterThan(0);
});
