// Times the trial browser with over a thousand entries, and counts the round trips of its work on many.
import { openBrowser, stockWorld } from "../e2e/browser-steps.js";
import { answerDialog, button } from "../e2e/steps.js";
import { expect, USERS } from "../e2e/table.js";
import { expectAtMost, test } from "./distant-table.js";

const [OPEN_MS, ANSWER_MS] = [100, 50];
/** Of Items, and again of pages. */
const STOCK = 600;
/** Duplicating makes the journal of prepared trials here, and stores Items and pages as an import does. */
const TRIPS = { Move: 1, Duplicate: 4, Delete: 1 };

/**
 * Gives a function that does something, and tells the main thread's CPU time from then until the frame that shows
 * `selector`, or else the next frame. What the browser goes on doing in slices is counted only up to there.
 */
async function stopwatchOf({ page }) {
  const session = await page.context().newCDPSession(page);
  return async (act, selector = "body") => {
    const events = [];
    const collect = ({ value }) => events.push(...value);
    session.on("Tracing.dataCollected", collect);
    await page.evaluate((selector) => {
      const stop = new AbortController();
      const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
      globalThis.answered = new Promise((resolve) => {
        async function time() {
          stop.abort();
          performance.mark("asked");
          do await frame();
          while (!document.querySelector(selector));
          await scheduler.postTask(() => performance.mark("answered"), { priority: "user-blocking" });
          resolve();
        }
        for (const type of ["click", "keydown", "wheel", "input"])
          addEventListener(type, time, { capture: true, signal: stop.signal });
      });
    }, selector);
    await session.send("Tracing.start", { traceConfig: { includedCategories: ["blink.user_timing"] } });
    await act();
    await page.evaluate(() => globalThis.answered);
    const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
    await Promise.all([session.send("Tracing.end"), ended]);
    session.off("Tracing.dataCollected", collect);
    const [asked, answered] = ["asked", "answered"].map(
      (mark) => events.find(({ name }) => name === mark).tts,
    );
    return Math.round((answered - asked) / 1000);
  };
}

test("the browser opens and answers", async ({ table }) => {
  const gm = await table.join(USERS.gm, { canvas: false });
  await stockWorld(gm, STOCK);
  await gm.reload();
  await gm.openTrials();
  await gm.settle();
  const { browser, page } = gm;
  const timed = await stopwatchOf(gm);
  const open = () => timed(() => button(gm.sidebar, "Browse").click(), ".tnt-browser [role=row]");
  async function answers(name, ...acts) {
    const times = [];
    for (const act of acts) times.push(await timed(act));
    expectAtMost(`${name}, the slowest in ms`, Math.max(...times), ANSWER_MS, times.join(" "));
  }
  const keys = (...names) => names.map((key) => () => page.keyboard.press(key));
  const clicks = (...names) => names.map((name) => () => button(browser, name).click());

  expectAtMost("The first opening, ms", await open(), OPEN_MS);
  await answers("Typing while it is still reading", ...keys("p", "Backspace"));
  await openBrowser(gm);
  await expect(browser.getByRole("status")).toHaveText(`${2 * STOCK + 164} shown`);
  await gm.closeBrowser();
  expectAtMost("A later opening, ms", await open(), OPEN_MS);

  await answers("Typing a search", ...keys(..."s poisn trap"));
  await browser.getByLabel("Search").clear();
  await answers("Choosing a kind or a place", ...clicks("Challenges", /^This world/, "Traps and hazards"));
  await answers("Choosing a filter", async () => {
    await browser.getByLabel("Role").selectOption("lurker");
  });
  await answers("Showing all again", ...clicks("All", /^Everything/));
  await answers(
    "Clicking a row",
    ...[1, 2, 3].map((index) => () => browser.getByRole("row").nth(index).click()),
  );
  await answers("Moving by keys", ...keys("ArrowDown", "PageDown", "PageDown", "End", "Home", "Space"));
  await answers("Scrolling", ...[300, 5000, 20_000].map((pixels) => () => page.mouse.wheel(0, pixels)));
  await answers("Selecting all", () => browser.getByLabel("Select all shown").click());
});

for (const stock of [5, 100])
  test(`work on ${2 * stock} trials`, async ({ distant }) => {
    const gm = await distant.join(USERS.gm);
    await stockWorld(gm, stock);
    const browser = await openBrowser(gm);
    const place = (name) => button(browser, new RegExp(`^${name} \\d`));
    await button(browser, "New folder").click();
    await answerDialog(gm, { Name: "Crypt" });
    await place("This world").click();
    const { relay } = distant;
    async function trips(name, answer, [shown, text]) {
      await browser.getByLabel("Select all shown").check();
      await button(browser, name).click();
      await relay.begin();
      await answer();
      await expect(shown).toContainText(text, { timeout: 60_000 });
      await relay.quiet();
      const writes = relay.delivered.filter(({ message }) => message.kind === "modify");
      expectAtMost(`${name}, ${2 * stock} trials, round trips`, writes.at(-1).roundTrips, TRIPS[name]);
    }
    const yes = () => button(gm.page, "Yes").click();
    await trips("Move", () => answerDialog(gm), [place("Crypt"), `${2 * stock}`]);
    await trips("Duplicate", yes, [place("Crypt"), `${4 * stock}`]);
    await trips("Delete", yes, [browser.getByRole("status"), /^\s*0 shown/]);
  });
