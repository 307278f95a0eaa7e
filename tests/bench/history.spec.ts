// Times a check on each tab's main thread as finished trials pile up, and the opening and clearing of the history.
import { finishChallenge, repeatTrial } from "../e2e/history-steps.js";
import { button, callApi } from "../e2e/steps.js";
import { CHARACTERS, expect, USERS } from "../e2e/table.js";
import { expectAtMost, test } from "./distant-table.js";
import { clockOf } from "./main-thread.js";

const [CHECK_MS, OPENING_MS] = [50, 100];
/** How much more a check may cost with the most finished trials than with the fewest. */
const GROWTH_MS = 5;
const COUNTS = [3, 100, 1000];
const [WARM_UPS, SAMPLES] = [8, 11];
const QUIET_MS = 400;

const median = (times) => Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]);

/** What each seat's main thread does from this act until it is quiet again. */
async function timeOf(clocks, page, act) {
  const before = await Promise.all(clocks.map((clock) => clock()));
  await act();
  await page.waitForTimeout(QUIET_MS);
  return Promise.all(clocks.map(async (clock, index) => (await clock()) - before[index]));
}

async function timeChecks(seats, clocks) {
  const { GM: gm, player } = seats;
  const uuid = await callApi(gm, "startTrial", {
    type: "challenge",
    name: "Now",
    definition: { turns: "free" },
  });
  const roll = { total: 30, natural: 15 };
  const check = {
    type: "check",
    actor: `Actor.${CHARACTERS.fighter.actorId}`,
    approach: "any",
    skill: "athletics",
    roll,
  };
  const samples = [];
  for (let step = 0; step < WARM_UPS + SAMPLES; step++) {
    await gm.settle();
    const act = async () => expect(await callApi(player, "act", uuid, check)).toBeUndefined();
    samples.push(await timeOf(clocks, player.page, act));
    await expect(player.group("running").locator(".tnt-successes .tnt-filled")).toHaveCount(1);
    await button(gm.group("running"), /^Undo/).click();
    await expect(player.group("running").locator(".tnt-successes .tnt-filled")).toHaveCount(0);
  }
  await gm.settle();
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  return clocks.map((_, index) => median(samples.slice(WARM_UPS).map((times) => times[index])));
}

test("finished trials add nothing to a check", async ({ table }) => {
  const seats = { GM: await table.join(USERS.gm), player: await table.join(USERS.player1) };
  const [names, { GM: gm }] = [Object.keys(seats), seats];
  const clocks = await Promise.all(Object.values(seats).map(clockOf));
  const old = await finishChallenge(gm, "Old", "defeat");
  await seats.player.openTrials();
  const figures = [];
  for (const [index, count] of COUNTS.entries()) {
    await repeatTrial(gm, old, count - (COUNTS[index - 1] ?? 1));
    figures.push(await timeChecks(seats, clocks));
    for (const [seat, name] of names.entries())
      expectAtMost(`A check with ${count} finished trials, the ${name}'s ms`, figures[index][seat], CHECK_MS);
  }
  for (const [seat, name] of names.entries())
    expectAtMost(
      `Growth from 3 to 1,000, the ${name}'s ms`,
      figures.at(-1)[seat] - figures[0][seat],
      GROWTH_MS,
    );

  for (const [seat, name] of names.entries()) {
    const { page, sidebar } = seats[name];
    const tab = await sidebar.elementHandle();
    const open = () => tab.evaluate((tab) => tab.querySelector("[data-action=openHistory]").click());
    const [time] = await timeOf([clocks[seat]], page, open);
    await expect(page.locator(".tnt-history .tnt-brief")).toHaveCount(25);
    expectAtMost(`The history's first opening with 1,000, the ${name}'s ms`, Math.round(time), OPENING_MS);
  }
});

test("clearing the history takes one round trip", async ({ table, distant }) => {
  const gm = await distant.join(USERS.gm);
  await repeatTrial(gm, await finishChallenge(gm, "Old", "defeat"), 999);
  await button(gm.sidebar, "History").click();
  await button(gm.page, "Clear history").click();
  await table.settle();
  const clock = await clockOf(gm);
  const before = await clock();
  await distant.relay.begin();
  await button(gm.page, "Delete all 1000").click();
  await expect(gm.page.locator(".tnt-history")).toContainText("No trial has ended yet.");
  await distant.relay.quiet();
  const writes = distant.relay.delivered.filter(({ message }) =>
    JSON.stringify(message).includes("JournalEntry"),
  );
  const trips = Math.max(...writes.map(({ roundTrips }) => roundTrips));
  const note = `${Math.round((await clock()) - before)} ms of the GM's main thread`;
  expect(writes).not.toEqual([]);
  expectAtMost("Clearing 1,000, in round trips", trips, 1, note);
});
