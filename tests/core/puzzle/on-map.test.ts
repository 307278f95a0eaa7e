import { describe, expect, test } from "vitest";
import { playerView } from "../../../src/core/puzzle/play/view.js";
import { GM } from "../play.js";
import { World } from "../world.js";
import { make, prepared } from "./harness.js";

const LEVERS = await make("sequence", { things: "Wolf, Owl, Stag", order: "Owl, Wolf, Stag" });
const LEVER = await make("lever");
const DOOR = { uuid: "Scene.a.Wall.b", name: "Door" };
const SHOCK = { victory: { outcomes: [{ kind: "damage", amount: "3" }] } };

const work = (actor, piece, times) => ({ type: "play", actor, moves: [{ type: "work", piece, times }] });

/** Ana stands by the first two pieces and the inscription. Bo is far off, and can see only the second. */
function placed(made, terms) {
  const play = prepared(made, terms);
  play.world.site = {
    isPaused: false,
    canReach: (actor, piece) => actor === "ana" && piece !== 2,
    witnesses: (piece) => (piece === 1 ? ["ana", "bo"] : ["ana"]),
  };
  return play;
}

describe("a mechanism on a map", () => {
  test.each([
    ["outOfReach", "bo", work("bo", 0)],
    ["outOfReach", "ana", work("ana", 2)],
    [
      "outOfReach",
      "ana",
      { type: "play", actor: "ana", moves: [1, 0, 2].map((piece) => ({ type: "work", piece })) },
    ],
    ["outOfReach", "bo", { type: "read", actor: "bo" }],
    ["notYourCharacter", "bo", work("ana", 0)],
    ["onTheMap", "bo", work(null, 0)],
    ["onTheMap", "ana", { type: "play", actor: "ana", moves: [{ type: "leave" }] }],
    ["onTheMap", "ana", { type: "tryDoor" }],
  ])("refuses with %s, and does not start (%#)", (reason, sender, command) => {
    const play = placed(LEVERS, { doors: [DOOR] });
    expect(play.try(sender, command)).toBe(reason);
    expect(play.trial.state).toBeNull();
  });

  test("starts when it is read, is known to those who see it worked, and waits while the game is paused", () => {
    const play = placed(LEVERS).do("ana", { type: "read", actor: "ana" });
    expect(play.trial.state.witnesses).toEqual(["ana"]);
    expect(play.do("ana", work("ana", 1)).trial.state.witnesses).toEqual(["ana", "bo"]);
    play.world.site.isPaused = true;
    expect(play.try("ana", work("ana", 0))).toBe("gamePaused");
    expect(play.do(GM, work(null, 0)).do(GM, work(null, 2)).trial.state.ending).toBe("victory");
  });

  test("is known to everyone if the GM starts it, and no player starts one that is off the map", () => {
    const play = placed(LEVERS).do(GM, { type: "start" }).do("ana", work("ana", 1));
    expect(play.trial.state.witnesses).toBeUndefined();
    for (const command of [work("ana", 1), { type: "read", actor: "ana" }])
      expect(prepared(LEVERS).try("ana", command)).toBe("notStarted");
  });
});

describe("a lone lever", () => {
  const goals = (play) =>
    play.trial.ledger.effects.map(({ effect, goal }) => `${effect.kind} ${goal}`).sort();
  const isThrown = (play) => playerView(play.trial).board.pieces[0].turn !== null;

  test("runs its outcomes on whoever throws it, and thrown back it shuts the door and heals nobody", () => {
    const play = placed(LEVER, { doors: [DOOR], endings: SHOCK }).do("ana", work("ana", 0, 0));
    expect(play.effects).toMatchObject([{ kind: "door" }, { kind: "damage", actors: ["ana"] }]);
    expect(play.try(GM, work(null, 0, 0)), "a second hand at the same moment").toBe("noSuchMove");
    expect(goals(play.do("ana", work("ana", 0, 1)))).toEqual(["damage apply", "door undo"]);
    expect(isThrown(play)).toBe(false);
    expect(play.try(GM, work(null, 0, 1))).toBe("noSuchMove");
    expect(goals(play.do("ana", work("ana", 0, 0)))).toEqual(["damage apply", "damage apply", "door apply"]);
    expect(goals(play.do(GM, { type: "reopen" })), "the GM takes back the last throw alone").toEqual([
      "damage apply",
      "damage undo",
      "door undo",
    ]);
  });

  test("gives its rewards once, however often it is thrown, and they stay until the GM undoes them", () => {
    const outcomes = ["xp", "light", "treasure", "fall", "hazard"].map((kind) => ({ kind }));
    const play = placed(LEVER, { endings: { victory: { outcomes } } });
    const world = new World();
    for (const times of [0, 1, 0, 1]) world.follow(play.do("ana", work("ana", 0, times)));
    expect(world.sheet("ana")).toMatchObject({ xp: 100, hitPoints: 988 });
    expect(world.happened.map(({ kind }) => kind)).toEqual([
      "light",
      "treasure",
      "hazard",
      "light",
      "hazard",
    ]);

    const { id } = play.trial.ledger.effects.find(({ effect }) => effect.kind === "xp");
    expect(world.follow(play.do(GM, { type: "undoEffect", effect: id })).sheet("ana").xp).toBe(0);
  });

  test("that stays thrown goes back only for the GM", async () => {
    const play = placed(await make("lever", { stays: true })).do("ana", work("ana", 0));
    expect(play.try("ana", work("ana", 0))).toBe("staysThrown");
    expect(isThrown(play.do(GM, { type: "reopen" }))).toBe(false);
  });

  test("that an outcome has thrown can be thrown back", () => {
    const play = placed(LEVER).do(GM, { type: "start" }).do(GM, { type: "end", ending: "victory" });
    expect(isThrown(play)).toBe(true);
    expect(isThrown(play.do("ana", work("ana", 0, 1)))).toBe(false);
  });
});
