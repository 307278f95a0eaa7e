import { kindOf } from "../../src/core/puzzle/registry.js";
import { giveItem, playAs } from "./presets.js";
import { answer, cellOf, expectStage, windowOf } from "./puzzles/steps.js";
import { corner } from "./seat.js";
import { answerDialog, button, endChallenge, expectAccessible, hazardRow, storedText } from "./steps.js";
import { refuseOurItems } from "./systems.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;
const DELVE = "The Light on Gannet Rock";
const SET_UP = "Set up the sample delve";
/** By their ends, in squares. */
const DOORS = { front: [8, 12, 8, 13], lodge: [11, 10, 12, 10], tide: [14, 4, 14, 5], stair: [20, 8, 21, 8] };
/** The playthrough meets all that differs between the versions. */
const ONE_VERSION = { tag: "@v14" };

const cardOf = (seat) => seat.page.locator("#chat .tnt-welcome");
const boardOf = (seat) => seat.page.locator(".tnt-board-window");
const viewedScene = (seat) => seat.page.evaluate(() => canvas.scene?.name);
const close = (window) => button(window, "Close Window").click();

function worldOf(gm) {
  return gm.page.evaluate(() =>
    Object.fromEntries(
      ["scenes", "journal", "actors", "items"].map((name) => [name, game[name].map((one) => one.toObject())]),
    ),
  );
}

async function trialNamed(gm, name) {
  const uuid = await gm.page.evaluate((name) => {
    const pages = game.journal.contents.flatMap(({ pages }) => pages.contents);
    const behaviors = canvas.scene.regions.contents.flatMap(({ behaviors }) => behaviors.contents);
    return [...pages, ...behaviors].findLast((one) => one.name === name).uuid;
  }, name);
  return JSON.parse((await storedText(gm, uuid)).definition);
}

function doorOf(seat, name) {
  return seat.page.evaluate(
    (ends) => canvas.scene.walls.find(({ c }) => c.join() === ends).toObject(),
    DOORS[name].map((squares) => squares * 100).join(),
  );
}

const tryDoor = async (seat, name) => seat.clickDoor((await doorOf(seat, name))._id);
const expectOpen = (seat, name) => expect.poll(async () => (await doorOf(seat, name)).ds).toBe(1);

/** The character, with their token on the viewed scene. */
function onScene(seat, character) {
  return seat.page.evaluate(
    (one) => ({ ...one, tokenId: canvas.scene.tokens.find(({ actorId }) => actorId === one.actorId).id }),
    character,
  );
}

async function walk(seat, token, ...squares) {
  for (const square of squares) {
    await seat.dragToken(token, square);
    await seat.expectTokenAt(token, square);
  }
}

async function setUp(gm, where = cardOf(gm)) {
  await button(where, SET_UP).click();
  await expect(button(cardOf(gm), "Begin")).toBeVisible();
  await expect(gm.markers).toHaveCount(4);
}

async function begin(gm) {
  await button(cardOf(gm), "Begin").click();
  const guide = gm.page.locator(".journal-entry");
  await expect(guide).toContainText("You tie up as the last daylight goes");
  await expect(guide.locator(".content-link.broken")).toHaveCount(0);
  await close(guide);
  return gm.group("running").getByRole("article", { name: "A Word Through the Door" });
}

async function endParley(gm, tracker, ending) {
  await tracker.getByText("More controls").click();
  await endChallenge(gm, tracker, ending);
  await expectOpen(gm, "front");
}

test.use({ welcomed: false });

test(
  "GMs get one card, once, and it sets the party, its level and the rules",
  ONE_VERSION,
  async ({ table }) => {
    const [gm, otherTab, assistant, brenna] = await Promise.all(
      [USERS.gm, USERS.gm, USERS.assistant, USERS.player1].map((user) =>
        table.join(user, { canvas: user === USERS.gm }),
      ),
    );
    const card = cardOf(gm);
    await gm.page.waitForFunction(() => game.settings.get("trials-and-traps", "welcomed"));
    await gm.settle();
    await expect(card).toHaveCount(1);
    await otherTab.reload();
    await otherTab.settle();
    await expect(cardOf(assistant)).toHaveText([/Brenna\s+Sorrel\s+Ilvara\s+Thorgrim/]);
    await brenna.expectNo(brenna.page.locator("#chat .chat-message"));
    await expectAccessible(gm, "#chat .tnt-welcome");

    await button(card, "Leave Ilvara out").click();
    await expect(button(card, "Leave Ilvara out")).toHaveCount(0);
    await card.getByLabel("Add someone").selectOption("Goblin");
    await expect(button(cardOf(assistant), "Leave Goblin out")).toBeVisible();
    await expect(card.getByLabel("Add someone")).toHaveValue("");
    await card.getByLabel("Level").selectOption("12");
    await card.getByLabel("Rule set").selectOption("4e: Rules Compendium");
    await card.getByLabel("Advancement").selectOption("Milestones");
    await expect(cardOf(assistant).getByLabel("Advancement")).toHaveValue("milestones");

    await setUp(gm);
    await expectAccessible(gm, "#chat .tnt-welcome");
    expect(await trialNamed(gm, "Foghorn")).toMatchObject({ level: 12 });
    const tracker = await begin(gm);
    await expect(tracker.locator(".tnt-participants li")).toHaveText([
      /Brenna/,
      /Sorrel/,
      /Thorgrim/,
      /Goblin/,
    ]);
    expect(await trialNamed(gm, "A Word Through the Door")).toMatchObject({ level: 12 });
    await endParley(gm, tracker, "victory");
    await expect(await hazardRow(gm, "Ballast Sack")).toContainText("Disabled");
    await gm.expectNo(button(gm.sidebar, "Award XP"));

    await button(gm.sidebar, /Welcome card/).click();
    await expect(gm.page.locator("#chat .chat-message").last()).toContainText("It is under way");
    await expect(card).toHaveCount(1);
    await button(card, "Use the game system's party").click();
    await expect(button(card, "Leave Ilvara out")).toBeVisible();
  },
);

async function playDelve(table, { preset, prepare, dice, parley, health, xp }) {
  test.slow();
  const [gm, brenna, sorrel] = await table.seatThree();
  if (preset) await playAs(gm, preset);
  await prepare?.(gm);
  const roll = async (seat, what, result) => {
    await seat.loadDice(dice[result]);
    await what.click();
    if (!preset) await seat.confirmRoll();
  };
  for (const name of ["Ilvara", "Thorgrim"]) {
    await button(cardOf(gm), `Leave ${name} out`).click();
    await expect(button(cardOf(gm), `Leave ${name} out`)).toHaveCount(0);
  }
  await setUp(gm);
  expect(await viewedScene(sorrel)).toBe("The Sunken Vault");
  await begin(gm);
  await expect.poll(() => viewedScene(sorrel)).toBe(DELVE);
  const [hers, his] = [await onScene(gm, fighter), await onScene(gm, rogue)];
  const healthy = await gm.actorValue(fighter, health.path);
  const failSave = async (hit) => {
    await roll(brenna, button(brenna.prompt, / save /), "fail");
    await expect.poll(() => gm.actorValue(fighter, health.path)).toBe(healthy + health.changes[hit]);
  };
  await gm.loadDice(dice.damage);

  await test.step("the negotiation is lost, which leaves the sack armed", async () => {
    // The second is a threat, which fails however well it is rolled.
    for (const [turn, skill] of parley.entries()) {
      const seat = turn % 2 ? brenna : sorrel;
      await roll(seat, button(seat.prompt, new RegExp(`^${skill}`)), turn < 2 ? "pass" : "fail");
      await expect(gm.spotlight.getByRole("img", { name: `Patience: ${2 - turn} of 5` })).toBeVisible();
    }
    await expect(sorrel.spotlight).toContainText("If you are what I think you are");
    for (const seat of [gm, brenna, sorrel]) await button(seat.spotlight, "Dismiss").click();
    await expectOpen(brenna, "front");
    await walk(brenna, hers, [11, 12]);
    await tryDoor(brenna, "lodge");
    await expectOpen(brenna, "lodge");
    await brenna.dragToken(hers, [11, 4]);
    await failSave(0);
    await brenna.expectTokenAt(hers, [11, 8]);
  });

  await test.step("a wrong answer sounds the horn, and the right one opens the door", async () => {
    await walk(brenna, hers, [11, 4], [12, 4]);
    await walk(sorrel, his, [7, 12], [11, 12], [11, 9]);
    await tryDoor(brenna, "tide");
    await answer(brenna, "a net");
    await failSave(1);
    expect(await sorrel.html()).not.toMatch(/anchor|Sawn Stair|Patient Margaret/i);
    await answer(sorrel, "An anchor!");
    await expectOpen(brenna, "tide");
    for (const seat of [gm, brenna, sorrel]) await close(windowOf(seat));
  });

  await test.step("the sea is shut out, and the stair falls", async () => {
    await brenna.dragToken(hers, [20, 4]);
    await roll(brenna, button(brenna.prompt, /wind the sea gate shut/), "pass");
    await expect(brenna.page.locator("#chat")).toContainText("a wrecker's purse");
    await walk(brenna, hers, [20, 4], [20, 7]);
    await tryDoor(brenna, "stair");
    await expect(boardOf(sorrel)).toBeVisible();
    await failSave(2);
  });

  await test.step("both climb the shaft", async () => {
    const climb = async (seat, { name }, id, result) => {
      const square = boardOf(seat).locator(`[data-square="${id}"]`);
      await (result ? roll(seat, square, result) : square.click());
      if (id > 5)
        await expect(boardOf(seat).locator(`.tnt-piece[aria-label="${name}"]`)).toHaveAttribute(
          "data-on",
          String(id),
        );
    };
    const climbers = [
      [brenna, fighter],
      [sorrel, rogue],
    ];
    for (const climber of climbers) for (const id of [25, 19, 13]) await climb(...climber, id);
    for (const id of [7, 1]) for (const climber of climbers) await climb(...climber, id, "pass");
    await brenna.expectTokenAt(hers, [4, 5]);
  });

  await test.step("they rebuild the lens between them", async () => {
    await expect(windowOf(sorrel)).toContainText("The Scattered Lens");
    const { puzzle } = await trialNamed(gm, "The Scattered Lens");
    await expect(cardOf(gm)).toContainText("It is under way");
    const gems = Object.entries(kindOf(puzzle).solution(puzzle));
    for (const [index, [cell, gem]] of gems.entries())
      await cellOf(index % 2 ? brenna : sorrel, cell).press(gem);
    await expectStage(brenna, "Solved");
    await expect(sorrel.page.locator("#chat")).toContainText(/You count eleven of them.*100 gold pieces/s);
    await expect(cardOf(gm)).toContainText("It is over");
  });

  if (xp) {
    const earned = await gm.actorValue(rogue, xp.path);
    await button(windowOf(gm), "Award XP").click();
    await expect.poll(() => sorrel.actorValue(rogue, xp.path)).toBe(earned + xp.amount);
  } else {
    await gm.openTrials();
    for (const shown of [gm.sidebar, gm.page.locator("#chat"), boardOf(gm), windowOf(gm)])
      expect(await shown.textContent()).not.toMatch(/\b(DC|XP)\b/);
  }
}

test("a GM and two players play the delve to its end", ({ table }) =>
  playDelve(table, {
    dice: { pass: 0.95, fail: 0.1, damage: 0.2 },
    parley: ["Persuasion", "Intimidation", "History"],
    health: { path: "system.attributes.hp.value", changes: [-2, -4, -6] },
    xp: { path: "system.details.xp.value", amount: 70 },
  }));

test.describe("they also play the delve to its end", ONE_VERSION, () => {
  test.use({ system: "plain" });

  test("under percentile dice", ({ table }) =>
    playDelve(table, {
      preset: "CoC7",
      // At its base chance of 25 she would miss even the wave's easy clue.
      prepare: (gm) => giveItem(gm, fighter, { name: "Spot Hidden", system: { value: 35 } }),
      dice: { pass: 0.1, fail: 0.9, damage: 0.5 },
      parley: ["Persuade", "Intimidate", "History"],
      health: { path: "system.attribs.hp.value", changes: [-2, -4, -6] },
    }));

  test("under a wild die", ({ table }) =>
    playDelve(table, {
      preset: "swade",
      dice: { pass: 0.75, fail: 0.1, damage: 0.6 },
      // The first hit only shakes her.
      parley: ["Persuasion", "Intimidation", "Academics"],
      health: { path: "system.wounds.value", changes: [0, 1, 2] },
    }));
});

test.describe("dnd4e", () => {
  test.use({ system: "dnd4e" });

  test("a party that fails at everything still reaches an ending", { tag: "@v14" }, async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await setUp(gm);
    await endParley(gm, await begin(gm), "defeat");
    const atTheDoor = { method: "paste", constrainOptions: { ignoreWalls: true } };
    await gm.moveToken(await onScene(gm, CHARACTERS.cleric), [corner([13, 4])], atTheDoor);
    await gm.usePrepared("Start", "The Keepers' Question");
    await button(windowOf(gm), /Mark failed/).click();
    await expectOpen(gm, "tide");
    await expect(gm.cards.last()).toContainText("The Seventh Wave");
    await expect(gm.cards.last().locator(".tnt-victims strong")).toHaveText(["Thorgrim"]);
    await close(windowOf(gm));

    const stair = await hazardRow(gm, "Sawn Stair");
    await button(stair, /^Spring/).click();
    await gm.page.getByRole("checkbox", { name: "Brenna" }).check();
    await answerDialog(gm);
    await button(boardOf(gm), "End it").click();
    await answerDialog(gm, { Ending: { value: "defeat" } });
    await button(windowOf(gm), /Mark failed/).click();
    await expect(gm.cards.last()).toContainText("40 gold pieces");
    await gm.expectTokenAt(await onScene(gm, fighter), [4, 5]);
  });
});

test.describe("pf2e", () => {
  test.use({ system: "pf2e", welcomed: true });

  test(
    "a failure leaves nothing, and setting it up afresh replaces only its own",
    ONE_VERSION,
    async ({ table }) => {
      const gm = await table.join(USERS.gm);
      const before = await worldOf(gm);
      // Another module forbids the last step.
      await gm.page.evaluate(() =>
        Hooks.once("preCreateJournalEntry", () => Hooks.once("preCreateJournalEntry", () => false)),
      );
      await gm.openTrials();
      await button(gm.sidebar, SET_UP).click();
      await expect(gm.notifications).toContainText("could not be set up");
      expect(await worldOf(gm)).toEqual(before);

      await setUp(gm, gm.sidebar);
      expect((await worldOf(gm)).scenes[0]).toEqual(before.scenes[0]);
      await endParley(gm, await begin(gm), "victory");
      await gm.page.evaluate(
        async () => void (await canvas.scene.clone({ name: "My copy" }, { save: true })),
      );
      await gm.settle();
      const played = await worldOf(gm);
      await gm.openChat();
      await button(cardOf(gm), "Start over…").click();
      await button(gm.page, "Go to it").click();
      await gm.settle();
      expect(await worldOf(gm)).toEqual(played);

      await button(cardOf(gm), "Start over…").click();
      await button(gm.page, "Set it up afresh").click();
      const namesIn = ({ scenes, journal }) =>
        [...scenes, ...journal, ...journal.flatMap(({ pages }) => pages)].map(({ name }) => name).sort();
      const expected = namesIn(played);
      // The copy that was played is gone.
      expected.splice(expected.indexOf("A Word Through the Door"), 1);
      await expect(button(cardOf(gm), "Begin")).toBeVisible();
      await expect.poll(async () => namesIn(await worldOf(gm))).toEqual(expected);
      expect(await doorOf(gm, "front")).toMatchObject({ ds: 2 });
      expect(await gm.page.evaluate(() => canvas.scene.active)).toBe(true);
    },
  );
});

test.describe("a system with no adapter", () => {
  test.use({ system: "plain" });

  test(
    "it is set up with no characters and none of our Items, and begins once there is a party",
    ONE_VERSION,
    async ({ table }) => {
      const gm = await table.join(USERS.gm);
      await expect(cardOf(gm)).toContainText("Not known, so 1");
      await gm.page.evaluate(
        async () =>
          void (await Actor.deleteDocuments(
            game.actors.filter((actor) => actor.hasPlayerOwner).map(({ id }) => id),
          )),
      );
      await refuseOurItems(gm);
      await expect(cardOf(gm)).toContainText("Nobody yet");
      await setUp(gm);
      await button(cardOf(gm), "Begin").click();
      await expect(gm.notifications.last()).toContainText("The party is empty");
      await cardOf(gm).getByLabel("Add someone").selectOption("Goblin");
      await expect(cardOf(gm)).not.toContainText("Nobody yet");
      await expect(await begin(gm)).toContainText("Goblin");
      await expect(gm.page.locator("#board .token")).toHaveCount(1);
    },
  );
});

test.describe("npm start", () => {
  test.use({ worldScript: "scripts/first-evening.js" });

  test("its world opens on the delve, and is kept", ONE_VERSION, async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await gm.page.waitForFunction((name) => game.scenes.active.name === name, DELVE);
    const world = await worldOf(gm);
    await gm.reload();
    await gm.settle();
    expect(await viewedScene(gm)).toBe(DELVE);
    expect(await worldOf(gm)).toEqual(world);
  });
});
