import { describe, expect, it } from "vitest";
import { challengeNumbers, oneRollNumbers, winChance } from "../../src/core/index.js";

describe("winChance", () => {
  it.each([
    [4, 2, 0.75, 81 / 128],
    [6, 3, 0.85, 0.894787],
    [12, 6, 0.7, 0.596819],
    [4, 3, 0.5, 11 / 32],
    [4, 3, 0, 0],
    [4, 3, 1, 1],
    [1000, 1000, 0.5, 0.5],
  ])("%i before %i at %f", (successes, failures, chance, expected) => {
    expect(winChance({ successes, failures, chance })).toBeCloseTo(expected, 6);
  });

  it("takes a challenge's numbers as they are", () => {
    const numbers = challengeNumbers({ ruleSet: "5e", level: 1, complexity: 1 });
    expect(winChance({ ...numbers, chance: 0.5 })).toBe(11 / 32);
  });
});

describe("challengeNumbers", () => {
  it.each([
    [{ ruleSet: "4e-2008", level: 7, complexity: 1 }, [4, 2, 15, 19, 23, 7, 300]],
    [{ ruleSet: "4e-2008", level: 7, complexity: 5 }, [12, 6, 15, 19, 23, 7, 1500]],
    [
      { ruleSet: "4e-2008", level: 7, complexity: 3, difficulty: "hard", halveFailures: true },
      [8, 2, 15, 19, 23, 11, 1800],
    ],
    [{ ruleSet: "4e-2008", level: 1, complexity: 2, raiseDcs: true }, [6, 3, 15, 20, 25, 1, 200]],
    [{ ruleSet: "4e-errata", level: 1, complexity: 4, difficulty: "easy" }, [10, 3, 5, 10, 15, 1, 400]],
    [
      { ruleSet: "4e-rc", level: 30, complexity: 1, difficulty: "hard", halveFailures: true },
      [4, 2, 24, 32, 42, 34, 39000],
    ],
    [{ ruleSet: "5e", level: 5, complexity: 3, raiseDcs: true }, [8, 3, 10, 15, 20, 5, 1080]],
    [{ ruleSet: "5e", level: 20, complexity: 5, difficulty: "hard" }, [12, 3, 10, 15, 20, 22, 25000]],
    [{ ruleSet: "pf2e", level: 6, complexity: 2, difficulty: "hard" }, [6, 3, 20, 22, 24, 8, 32]],
    [{ ruleSet: "pf2e", level: -1, complexity: 1 }, [4, 3, 11, 13, 15, 1, 16]],
  ])("%j", (options, [successes, failures, easy, moderate, hard, rewardLevel, xp]) => {
    expect(challengeNumbers(options)).toMatchObject({
      successes,
      failures,
      dc: { easy, moderate, hard },
      rewardLevel,
      xp,
    });
  });

  it("has pf2e's DC at every level", () => {
    const dcs = Array.from(
      { length: 27 },
      (_, index) => challengeNumbers({ ruleSet: "pf2e", level: index - 1, complexity: 1 }).dc.moderate,
    );
    expect(dcs.join(" ")).toBe(
      "13 14 15 16 18 19 20 22 23 24 26 27 28 30 31 32 34 35 36 38 39 40 42 44 46 48 50",
    );
  });
});

describe("oneRollNumbers", () => {
  it("follows the level", () => {
    expect(oneRollNumbers(5)).toEqual({
      detectionDc: 20,
      reactionDc: 20,
      rungs: [6, 11, 16, 21],
      damage: "5d6",
    });
  });

  it("rolls at least one die", () => {
    expect(oneRollNumbers(0).damage).toBe("1d6");
  });
});

describe("a bad argument is named, with what is allowed", () => {
  const fifth = { ruleSet: "5e", level: 1, complexity: 1 };
  it.each([
    [winChance, undefined, "takes an object with successes, failures, chance"],
    [
      winChance,
      { successes: 0, failures: 3, chance: 0.5 },
      "successes must be a whole number from 1 to 1000",
    ],
    [winChance, { successes: 4, failures: 3, chance: 75 }, "chance must be a number from 0 to 1"],
    [winChance, { successes: 4, failures: 3, chance: NaN }, "chance must be a number from 0 to 1"],
    [
      challengeNumbers,
      { ...fifth, ruleSet: "3e" },
      "ruleSet must be one of 4e-2008, 4e-errata, 4e-rc, 5e, pf2e",
    ],
    [challengeNumbers, { ...fifth, level: 21 }, "level must be a whole number from 1 to 20"],
    [challengeNumbers, { ruleSet: "5e", level: 1 }, "complexity must be a whole number from 1 to 5"],
    [challengeNumbers, { ...fifth, difficulty: "brutal" }, "difficulty must be one of easy, moderate, hard"],
    [challengeNumbers, { ...fifth, halveFailures: "yes" }, "halveFailures must be true or false"],
    [oneRollNumbers, 2.5, "level must be a whole number from -1 to 30"],
  ])("case %#", (call, input, message) => {
    expect(() => call(input)).toThrow(message);
  });
});
