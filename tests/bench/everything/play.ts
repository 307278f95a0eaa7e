// Play at the table: challenges, traps, the sidebar, and the same through the API.
import { actorsOf, button, callApi, createHazard, reportDrop, saveButton } from "../../e2e/steps.js";
import { corner } from "../../e2e/seat.js";
import { CHARACTERS, expect } from "../../e2e/table.js";
import { chase, many, tally, trap } from "./inputs.js";

const { fighter } = CHARACTERS;
const [actor] = actorsOf(fighter);
const seenBy = ["GM", "player"];
const action = (scope, name) => scope.locator(`[data-action=${name}]`);
const confirmation = ({ page }) => button(page.getByRole("dialog"), /^(Normal|Roll)$/);
const start = (gm, name, definition) => callApi(gm, "startTrial", { type: "challenge", name, definition });

/** `callApi` gives a refusal as text, where a command that counts gives nothing. */
const command = async (seat, uuid, sent) => expect(await callApi(seat, "act", uuid, sent)).toBeUndefined();

function endAll(gm) {
  return gm.page.evaluate(async () => {
    const pages = game.journal.contents.flatMap((entry) => entry.pages.contents);
    for (const page of pages.filter(({ system }) => system.state)) await page.delete();
  });
}

/** Far from the party. */
async function layTraps(gm, count) {
  const entry = (index) => ({ type: "trap", name: `Trap ${index}`, definition: trap(1) });
  const spot = (index) => ({ x: 1550 + 100 * (index % 10), y: 50 + 100 * Math.floor(index / 10) });
  await Promise.all(many(count, (index) => callApi(gm, "startTrial", entry(index), spot(index))));
}

const challenge = (definitionOf, earlierEntries) => ({
  hasPlayer: true,
  async steps({ gm, player, scale }) {
    const entry = { type: "challenge", name: "Timed", definition: definitionOf(scale) };
    await callApi(gm, "importTrials", JSON.stringify([entry]));
    const tracker = gm.group("running").getByRole("article");
    async function playAWhile() {
      await gm.closeBrowser();
      const uuid = await tracker.getAttribute("data-trial");
      const success = { type: "add", entry: { kind: "ruling", result: "success" } };
      await Promise.all(many(earlierEntries * scale, () => command(gm, uuid, success)));
      await player.loadDice(0.75);
    }
    const [undo, redo] = [action(tracker, "undoEntry"), action(tracker, "redoEntry")];
    return [
      {
        name: "starting",
        before: () => endAll(gm).then(() => gm.prepared("Timed")),
        click: button(gm.browser.getByRole("row"), "Start"),
        opens: action(player.prompt, "rollCheck"),
        seenBy,
      },
      {
        name: "picking a skill in the spotlight",
        before: playAWhile,
        by: "player",
        click: action(player.prompt, "rollCheck"),
        shows: confirmation(player),
      },
      { name: "a check", by: "player", click: confirmation(player), shows: undo, seenBy },
      { name: "undo", click: undo, shows: redo, seenBy },
      { name: "redo", click: redo, shows: undo, seenBy },
    ];
  },
});

export const PLAY = {
  "A tally in play": challenge(tally, 4),
  "A chase in play": challenge(chase, 0),

  "A trap among others": {
    hasPlayer: true,
    async steps({ gm, player, scale }) {
      await layTraps(gm, 10 * scale);
      const item = await createHazard(gm, { name: "Timed", ...trap(scale), reset: "automatic" });
      const placed = () =>
        gm.page.evaluate(() => game.scenes.current.regions.getName("Timed").behaviors.contents[0].uuid);
      const stand = (square) => gm.moveToken(fighter, [{ ...corner(square), action: "displace" }]);
      async function clear() {
        await gm.page.evaluate(
          async () => void (await game.scenes.current.regions.getName("Timed")?.delete()),
        );
        await stand([5, 4]);
        await player.loadDice(0.05);
      }
      async function approach() {
        await stand([5, 4]);
        await command(gm, await placed(), { type: "reveal", revealed: true });
        await action(player.sidebar, "counterHazard").first().dispatchEvent("click");
        await player.loadDice(1);
      }
      const rolling = { by: "player", click: confirmation(player), seenBy };
      const isNow = (stage) => async () =>
        expect(await callApi(gm, "viewTrial", await placed())).toMatchObject({ stage });
      return [
        {
          name: "dropping it",
          before: clear,
          call: () => reportDrop(gm, item, [6, 4]),
          after: isNow("armed"),
        },
        {
          name: "walking into it",
          by: "player",
          call: () => player.moveToken(fighter, [corner([6, 4])]),
          shows: saveButton(player.prompt),
          seenBy,
        },
        { name: "a failed save", before: () => saveButton(player.prompt).click(), ...rolling },
        { name: "disarming it", before: approach, ...rolling, after: isNow("disabled") },
      ];
    },
  },

  Sidebar: {
    hasPlayer: true,
    async steps({ gm, player, scale }) {
      await layTraps(gm, 10 * scale);
      for (const seat of [gm, player]) await seat.openChat();
      const running = await Promise.all(many(scale, (index) => start(gm, `Trial ${index}`, tally(1))));
      // Neither ends it.
      const results = ["failure", "erase"];
      const rule = () => ({ type: "add", entry: { kind: "ruling", result: results.reverse()[1] } });
      const opening = (name, seat, by) => ({
        name,
        by,
        // Something has changed while it was out of sight.
        before: () => seat.openChat().then(() => command(gm, running[0], rule())),
        click: seat.page.getByRole("tab", { name: "Trials & Traps" }),
        opens: seat.group("running"),
      });
      return [
        opening("opening (player)", player, "player"),
        opening("opening (GM)", gm, "GM"),
        { name: "unfolding a trap", click: gm.group("scene").locator(".tnt-brief:not([open]) > summary") },
        {
          name: "popping out",
          click: action(gm.sidebar, "popOutSidebar"),
          opens: gm.page.locator(".tnt-tab:has(.window-header)"),
        },
      ];
    },
  },

  API: {
    async steps({ gm, scale }) {
      await layTraps(gm, 10 * scale);
      let uuid;
      const check = { type: "check", actor, approach: "way0", skill: "athletics", roll: { total: 30 } };
      const giving = (pattern, name, args) => ({
        name: `\`${name}\``,
        call: async () => expect(JSON.stringify(await callApi(gm, name, ...args()))).toMatch(pattern),
      });
      return [
        {
          name: "`startTrial`",
          before: () => endAll(gm),
          call: async () => (uuid = await start(gm, "Timed", tally(scale))),
        },
        { name: "`act`", call: () => command(gm, uuid, check) },
        giving(/"stage":"running"/, "viewTrial", () => [uuid]),
        giving(/"name":"Trap 0"/, "listTrials", () => []),
        giving(/name: Timed/, "exportTrials", () => [[uuid]]),
      ];
    },
  },
};
