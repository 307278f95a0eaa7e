// Runs a case's steps, and takes each tab's CPU time from the user's act to the frame that shows its last change.
import { MODULE_ID } from "../../e2e/seat.js";
import { expect, USERS } from "../../e2e/table.js";
import { clockOf } from "../main-thread.js";
import { ANSWER_MS, OPEN_MS } from "./results.js";

const ROUNDS = 4;
/** Longer than a form waits after a keystroke. A step may ask for more. */
const QUIET_MS = 180;

function watchChanges() {
  let isChanged = false;
  let wake = () => {};
  new MutationObserver(() => {
    isChanged = true;
    wake();
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  globalThis.nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  /** Whether the page has changed since this was last asked, or does within that time. Any change has been painted. */
  globalThis.hasChanged = async (within) => {
    if (!isChanged) await new Promise((resolve) => setTimeout((wake = resolve), within));
    if (!isChanged) return false;
    isChanged = false;
    await globalThis.nextFrame();
    return true;
  };
}

/** The clock's reading after the page's last change. */
async function readingAtRest({ seat, clock }, quietMs) {
  const hasChanged = (within) => seat.page.evaluate((within) => globalThis.hasChanged(within), within);
  await seat.page.evaluate(() => globalThis.nextFrame());
  for (;;) {
    const reading = await clock();
    if (await hasChanged(quietMs)) continue;
    await seat.settle();
    if (!(await hasChanged(0))) return reading;
  }
}

/** The element is found beforehand and acts by itself, since Playwright's own search of the page would be counted. */
async function actOf({ click, type, choose, paste, call }, { page }) {
  if (call) return call;
  const element = await (click ?? type ?? choose ?? paste.into).first().elementHandle();
  if (click) return () => element.evaluate((element) => element.click());
  if (choose)
    return () =>
      element.evaluate((select) => {
        select.selectedIndex = (select.selectedIndex + 1) % select.length;
        for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
      });
  await element.focus();
  if (type) return () => page.keyboard.press("e");
  await element.selectText();
  return () => page.keyboard.insertText(paste.text);
}

async function timeStep(step, tabs) {
  await step.before?.();
  // A redraw that is still to come would replace the element.
  if (step.opens) await tabs.GM.seat.settle();
  const act = await actOf(step, tabs[step.by ?? "GM"].seat);
  const names = step.seenBy ?? [step.by ?? "GM"];
  const watched = names.map((name) => tabs[name]);
  await Promise.all(watched.map((tab) => readingAtRest(tab, 0)));
  const starts = await Promise.all(watched.map(({ clock }) => clock()));
  await act();
  const ends = await Promise.all(watched.map((tab) => readingAtRest(tab, step.quietMs ?? QUIET_MS)));
  const shown = step.opens ?? step.shows;
  if (shown) await expect(shown.first(), step.name).toBeAttached();
  await step.after?.();
  return names.map((name, index) => ({
    name: step.seenBy ? `${step.name} (${name})` : step.name,
    target: step.opens ? OPEN_MS : ANSWER_MS,
    time: ends[index] - starts[index],
  }));
}

/** Whatever was typed is discarded. */
async function closeWindows() {
  const discarding = setInterval(() => document.querySelector("dialog [data-action=yes]")?.click(), 20);
  for (const app of [...foundry.applications.instances.values()])
    if (app.hasFrame) await app.close({ animate: false });
  clearInterval(discarding);
}

async function openTab(table, user) {
  const seat = await table.join(user);
  await seat.openTrials();
  // The sidebar asks for the features, and this call waits for them.
  await seat.page.evaluate((id) => game.modules.get(id).api.listTrials(), MODULE_ID);
  await seat.page.evaluate(watchChanges);
  return { seat, clock: await clockOf(seat) };
}

/**
 * A case's `steps` sets the world up and lists them. Each step has one act (`click`, `type`, `choose`, `paste` or `call`),
 * and names what it `opens` or `shows`, or checks it `after`. `by` is who acts, and `seenBy` whose tabs are timed.
 */
export async function timeCase({ hasPlayer, steps }, table, scale) {
  const tabs = { GM: await openTab(table, USERS.gm) };
  if (hasPlayer) tabs.player = await openTab(table, USERS.player1);
  const list = await steps({ gm: tabs.GM.seat, player: tabs.player?.seat, scale });
  const results = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const step of list)
      for (const { name, target, time } of await timeStep(step, tabs))
        (results[name] ??= { name, target, times: [] }).times.push(time);
    for (const { seat } of Object.values(tabs)) await seat.page.evaluate(closeWindows);
  }
  return Object.values(results);
}
