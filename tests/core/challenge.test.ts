import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { challengeEngine } from "../../src/core/challenge/engine.js";
import { tallyOf, turnsOf } from "../../src/core/challenge/progress.js";
import { gmView, playerView } from "../../src/core/challenge/view.js";
import { GM, Play } from "./play.js";

function started(definition = {}, options = {}) {
  return new Play(challengeEngine, { participants: ["ana", "bo"], ...definition }, options).do(GM, {
    type: "start",
  });
}

const check = (actor, total, more = {}) => ({
  type: "check",
  actor,
  approach: "any",
  skill: "arcana",
  roll: { total },
  ...more,
});
const SUCCESS = { type: "rule", result: "success" };
const FAILURE = { type: "rule", result: "failure" };

function repeat(play, times, command) {
  for (let time = 0; time < times; time++) play.do(GM, command);
  return play;
}

describe("checks", () => {
  it("pass when they equal the DC, and fail one below", () => {
    const play = started().do("ana", check("ana", 15)).do("bo", check("bo", 14));
    expect(play.trial.state.log.map(({ result }) => result)).toEqual(["success", "failure"]);
  });

  it("use the approach's DC, which 'any skill' cannot dodge", () => {
    const play = started({
      difficulty: "easy",
      approaches: [{ id: "any" }, { id: "lore", skills: ["arcana"], dc: "hard" }],
    });
    expect(play.try("ana", check("ana", 12))).toBe("noSuchApproach");
    expect(play.try("ana", check("ana", 12, { approach: "lore", skill: "nature" }))).toBe("noSuchApproach");
    play.do("ana", check("ana", 12, { approach: "lore" })).do("bo", check("bo", 12, { skill: "nature" }));
    expect(play.trial.state.log.map(({ dc }) => dc)).toEqual([20, 10]);
  });

  it("come once a round from each character", () => {
    const play = started().do("ana", check("ana", 20));
    expect(play.try("ana", check("ana", 20))).toBe("alreadyActed");
    play.do(GM, SUCCESS).do(GM, { type: "skip", actor: "bo" });
    expect(turnsOf(play.trial)).toEqual({ round: 2, waiting: ["ana", "bo"] });
  });

  it.each([
    ["bo", check("ana", 20), "notYourCharacter"],
    ["rat", check("rat", 20), "notParticipant"],
    [GM, check("ghost", 20), "characterGone"],
    ["ana", SUCCESS, "gmOnly"],
    ["ana", { type: "skip", actor: "ana" }, "gmOnly"],
    [GM, { type: "start" }, "alreadyStarted"],
    [GM, { type: "undo", entry: "none" }, "entryGone"],
    [GM, { type: "awardXp" }, "noXpDue"],
    [GM, { type: "revise", definition: { participants: [] } }, "noParticipants"],
    ["ana", check("ana", 1e9), "malformed"],
  ])("from %s, %j is refused as %s", (sender, command, reason) => {
    expect(started().try(sender, command)).toBe(reason);
  });
});

describe("the ending", () => {
  it("is victory at the fourth success, and nothing counts after it", () => {
    const play = repeat(repeat(started(), 2, FAILURE), 3, SUCCESS);
    expect(tallyOf(play.trial).ending).toBeNull();
    play.do("ana", check("ana", 20));
    expect(tallyOf(play.trial)).toEqual({ successes: 4, failures: 2, ending: "victory" });
    expect(play.try("bo", check("bo", 1))).toBe("alreadyEnded");
  });

  it("keeps to the rule set that the challenge started with", () => {
    const play = started({}, { ruleSet: "4e-2008" });
    play.rules = { ruleSet: "5e", raiseDcs: false };
    expect(tallyOf(repeat(play, 2, FAILURE).trial).ending).toBe("defeat");
    expect(play.try(GM, { type: "awardXp" })).toBe("noXpDue");
  });

  it("follows a revision", () => {
    const play = repeat(started({ complexity: 2 }), 5, SUCCESS);
    play.do(GM, { type: "revise", definition: { ...play.trial.definition, complexity: 1 } });
    expect(tallyOf(play.trial)).toEqual({ successes: 4, failures: 0, ending: "victory" });
  });

  it.each([
    ["5e", 20],
    ["pf2e", 16],
  ])("pays %s XP once, even if it is won twice", (ruleSet, amount) => {
    const play = repeat(started({}, { ruleSet }), 4, SUCCESS).do(GM, { type: "awardXp" });
    play.do(GM, { type: "undo", entry: play.trial.state.log[0].id }).do(GM, SUCCESS);
    expect(play.try(GM, { type: "awardXp" })).toBe("noXpDue");
    expect(play.effects).toMatchObject([
      { kind: "xp", actor: "ana", amount },
      { kind: "xp", actor: "bo", amount },
    ]);
  });
});

describe("in any game", () => {
  const actor = fc.constantFrom("ana", "bo");
  const command = fc.oneof(
    fc.tuple(actor, fc.integer({ min: 0, max: 70 })).map(([who, total]) => check(who, total)),
    actor.map((who) => ({ type: "skip", actor: who })),
    fc.constantFrom(SUCCESS, FAILURE),
  );
  const game = fc.array(command, { maxLength: 25 });

  it("an undo restores the exact state", () => {
    const property = fc.property(game, (commands) => {
      const play = started({ complexity: 3 });
      for (const next of commands) {
        const before = play.trial.state;
        if (play.try(GM, next) !== "ok") continue;
        play.do(GM, { type: "undo", entry: play.trial.state.log.at(-1).id });
        expect(play.trial.state).toEqual(before);
        play.do(GM, next);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it("players see no secret DC, and no ending but the one reached", () => {
    const endings = { victory: { text: "secret victory" }, defeat: { text: "secret defeat" } };
    const property = fc.property(game, (commands) => {
      const play = started({ endings, approaches: [{ id: "any", dc: 37 }] });
      for (const next of commands) play.try(GM, next);
      const seen = JSON.stringify(playerView(play.trial));
      const { ending } = tallyOf(play.trial);
      expect(seen).not.toMatch(/"dc":\d/);
      expect(seen.match(/secret \w+/g)).toEqual(ending && [`secret ${ending}`]);
      expect(gmView(play.trial).approaches[0].dc).toBe(37);
    });
    fc.assert(property, { seed: 2, numRuns: 50 });
  });
});
