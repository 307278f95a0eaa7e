// Each format with phases, from the designer's form to two different endings, played in the spotlight.
import { design } from "./designer-steps.js";
import { button, expectAccessible } from "./steps.js";
import { CHARACTERS, expect, test } from "./table.js";

const MOST_ROLLS = 30;

const meter = (seat, name) => seat.spotlight.getByRole("img", { name });
const card = (seat, name) => seat.spotlight.locator(".tnt-phase-card", { hasText: name });
/** A rolled complication has skills of its own, so there any will do. */
const ANY_SKILL = null;
const skill = ({ spotlight }, name) =>
  (name ? button(spotlight, new RegExp(`^${name} `)) : spotlight.locator(".tnt-approach button")).first();

const ABSENT = [CHARACTERS.wizard, CHARACTERS.cleric];

const start = (gm) => gm.usePrepared("Start");

async function roll(seat, name, face) {
  await seat.roll(skill(seat, name), face);
  await seat.settle();
}

/** Whoever may act rolls the same, until it is over. */
async function playOut(players, name, face) {
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    await players[0].settle();
    if (await players[0].spotlight.locator(".tnt-finale").isVisible()) return;
    const mayAct = await Promise.all(
      players.map(({ spotlight }) => spotlight.locator(".tnt-menu:enabled").isVisible()),
    );
    await players[mayAct.indexOf(true)].roll(skill(players[mayAct.indexOf(true)], name), face);
  }
}

async function expectFinale(seats, title) {
  for (const { spotlight } of seats) await expect(spotlight.locator(".tnt-finale h3")).toHaveText(title);
  await expect(seats[1].cards.last().locator("[data-ending]")).toHaveText(title);
  await expectAccessible(seats[1], ".tnt-spotlight");
  for (const { spotlight } of seats) {
    await button(spotlight, "Dismiss").click();
    await expect(spotlight).toHaveCount(0);
  }
}

test.describe("the formats with phases", { tag: "@v14" }, () => {
  test.slow();

  test("a chase is outrun, and then lost to the pursuers", async ({ table }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    await design(gm, "Chase", ABSENT);
    await start(gm);
    await expect(sorrel.spotlight).toContainText("The watch 1 behind");
    await expect(meter(gm, "Brenna: The fish market")).toBeVisible();
    expect(await brenna.html()).not.toContain("Obstacle 2");
    await playOut([brenna, sorrel], "Athletics", 19);
    await expect(meter(gm, "Sorrel: The finish")).toBeVisible();
    await expectFinale(seats, "Victory");

    await start(gm);
    await playOut([brenna, sorrel], "Athletics", 2);
    await expect(brenna.spotlight).toContainText("The watch Level with you");
    await expectFinale(seats, "Defeat");
  });

  test("an influence scene wins everyone over, and then nobody", async ({ table }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    await design(gm, "Influence", ABSENT);
    await start(gm);
    await card(brenna, "Person 2").click();
    await expect(card(brenna, "Person 2")).toHaveAttribute("aria-pressed", "true");
    expect(await sorrel.html()).not.toContain("flattered");
    await roll(brenna, "Insight", 19);
    await expect(card(sorrel, "Person 2")).toContainText("flattered");
    await expect(sorrel.spotlight.locator(".tnt-landed")).toContainText("Sound them out (Person 2)");
    await expect(card(sorrel, "The abbess")).not.toContainText("flattered");
    expect(await sorrel.html()).not.toContain("smooth talk");
    await expectAccessible(sorrel, ".tnt-spotlight");
    await playOut([brenna, sorrel], "Persuasion", 19);
    await expect(gm.spotlight.getByText("Won over")).toHaveCount(2);
    await expectFinale(seats, "Victory");

    await start(gm);
    await playOut([brenna, sorrel], "Persuasion", 2);
    await expectFinale(seats, "Defeat");
  });

  test("research finds the whole story, and then runs out of time", async ({ table }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    await design(gm, "Research", ABSENT);
    await start(gm);
    expect(await brenna.html()).not.toContain("paid twice");
    await playOut([brenna, sorrel], "Investigation", 19);
    await expect(card(sorrel, "The tithe rolls")).toContainText("Exhausted");
    await expect(sorrel.spotlight.locator(".tnt-facts li")).toHaveText([
      /paid twice/,
      /begin to fit/,
      /whole story/,
    ]);
    await expect(sorrel.cards.last()).toContainText(/paid twice.*begin to fit.*whole story/s);
    await expectFinale(seats, "Victory");

    await start(gm);
    await playOut([brenna, sorrel], "Investigation", 2);
    await expectFinale(seats, "Defeat");
  });

  test("an infiltration is saved by an edge, and then raises the alarm", async ({ table }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    await design(gm, "Infiltration", ABSENT);
    await start(gm);
    await roll(brenna, "Athletics", 20);
    await roll(sorrel, "Stealth", 20);
    await expect(meter(gm, "Edges: 3")).toBeVisible();
    await roll(brenna, "Stealth", 2);
    await expect(meter(sorrel, /^Awareness: [2-9]/)).toBeVisible();
    await button(brenna.prompt, /Spend an edge/).click();
    await expect(sorrel.spotlight.locator(".tnt-landed[data-result=success]")).toContainText("by an edge");
    await expect(meter(sorrel, /^Awareness: 1 /)).toBeVisible();
    await expect(meter(gm, "Edges: 2")).toBeVisible();
    await playOut([brenna, sorrel], "Stealth", 20);
    await expectFinale(seats, "Victory");

    await start(gm);
    await playOut([brenna, sorrel], ANY_SKILL, 2);
    await expect(brenna.spotlight).toContainText("The alarm goes up.");
    await expect(meter(gm, /^Awareness: (8 of 8|9|10)$/)).toBeVisible();
    await expectFinale(seats, "Defeat");
  });

  test("a negotiation ends on an offer that is taken, and then on their patience", async ({ table }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    await design(gm, "Negotiation", ABSENT);
    await start(gm);
    await expect(card(gm, "On offer")).toContainText("No, but…");
    expect(await brenna.html()).not.toMatch(/really want|Appeal to|One of you may cross/);
    await roll(brenna, "Persuasion", 19);
    await expect(meter(sorrel, "Interest: 3 of 5")).toBeVisible();
    await expect(meter(sorrel, "Patience: 4 of 5")).toBeVisible();
    await button(sorrel.spotlight, "Take the offer").click();
    await button(sorrel.page, "Yes").click();
    await expect(gm.spotlight).toContainText("One of you may cross.");
    await expectFinale(seats, "Yes, but…");

    await start(gm);
    // A worse roll would cost their interest too.
    await playOut([brenna, sorrel], "Persuasion", 9);
    await expect(meter(gm, "Patience: 0 of 5")).toBeVisible();
    await expectFinale(seats, "No, but…");
  });
});
