// A walk through every window, as the GM and as a player.
import { loadContent } from "../../scripts/content/content.js";
import { readEntries } from "../../src/core/files/entries.js";
import { generatePuzzle } from "../../src/core/index.js";
import { vocabulary } from "../core/files/vocabulary.js";
import { control, equip, rowOf } from "./boons/steps.js";
import { finishChallenge, openHistory } from "./history-steps.js";
import { corner, MODULE_ID } from "./seat.js";
import { button, callApi, changeSetting } from "./steps.js";
import { CHARACTERS, DOORS, expect } from "./table.js";

/** One of each feature, from the packs, with every default filled in. */
export async function sampleEntries() {
  const { packs } = loadContent(".");
  const shipped = (pack, name) => {
    const { document } = packs
      .find(({ name }) => name === pack)
      .entries.find((entry) => !name || entry.document.name === name);
    const { type, system } = document.pages?.[0] ?? document;
    return { type: type.split(".")[1], name: document.name, ...system };
  };
  const description = { value: "<p>A bronze face speaks.</p>", gm: "<p>It likes flattery.</p>" };
  const puzzle = await generatePuzzle({ kind: "riddle", seed: 1 });
  const entries = [
    shipped("challenges", "The Questioning Statue"),
    shipped("routes"),
    shipped("library-dnd5e", "Threshing Blade"),
    {
      type: "puzzle",
      name: "The Bronze Face",
      description,
      definition: { puzzle, minutes: 10, attempts: 3 },
    },
  ];
  return readEntries(entries, vocabulary);
}

/** `look(name, seat, window)` is called while each is open. */
export async function visitEveryWindow(gm, player, entries, look) {
  const { page } = gm;
  const visit = async (name, selector, seat = gm) => {
    const window = seat.page.locator(selector).last();
    await expect(window).toBeVisible();
    await look(name, seat, window);
  };
  const closeAll = () =>
    page.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    });
  const open = async (name, act, selector) => {
    await closeAll();
    await act();
    await visit(name, selector);
  };
  const press = (scope, name) => () => button(scope, name).first().click();

  for (const seat of [gm, player]) await seat.openTrials();
  await visit("empty sidebar", "#trials");
  const uuids = await callApi(gm, "importTrials", JSON.stringify(entries));
  const use = (index, label) => async () => {
    await (await gm.prepared()).and(page.locator(`[data-trial="${uuids[index]}"]`)).click();
    await button(gm.browser.locator(`[data-region=preview] [data-trial="${uuids[index]}"]`), label).click();
    await gm.closeBrowser();
  };
  await open("browser", press(gm.sidebar, "Browse"), ".tnt-browser:has(h2):not(:has([data-loading]))");
  await (await gm.prepared()).and(page.locator(`[data-trial="${uuids[3]}"]`)).click();
  await visit("puzzle in the browser", ".tnt-browser:has([data-region=preview] :text('Solution:'))");
  await open(
    "deletion",
    async () => {
      await gm.prepared();
      await gm.browser.getByLabel("Select all shown").check();
      await button(gm.browser, "Delete").click();
    },
    "dialog.tnt",
  );
  await open("files", press(gm.sidebar, "Import and Export"), ".tnt-files");
  await open("new challenge", press(gm.sidebar, "New Challenge"), "form.tnt");
  await open("designer", use(0, "Edit"), "form.tnt");
  await open("board editor", use(1, "Edit"), ".tnt-board-editor");
  await open("puzzle maker", use(3, "Edit"), ".tnt-puzzle-maker:has(.tnt-verse)");
  await open("handout", use(3, "Handout"), ".tnt-handout-window");
  const sheetOf = (uuid) => () =>
    page.evaluate(
      async (uuid) =>
        void (await (fromUuidSync(uuid).parent ?? fromUuidSync(uuid)).sheet.render({ force: true })),
      uuid,
    );
  await open("journal pages", sheetOf(uuids[0]), ".journal-entry:has(.tnt)");
  await open("hazard sheet", sheetOf(uuids[2]), ".tnt-hazard-sheet");
  await open("library", press(gm.sidebar, "Traps"), ".tnt-browser:has(.tnt-stat-block)");
  await button(gm.browser, "Paste").click();
  await expect(page.locator(".tnt-makers")).toBeVisible();
  for (const tab of await page.locator(".tnt-makers nav [data-maker]").allInnerTexts()) {
    await button(page.locator(".tnt-makers nav"), tab.trim()).click();
    await visit(tab.trim().toLowerCase(), `.tnt-makers:has([aria-current=page]:has-text("${tab.trim()}"))`);
  }

  const { name, description } = entries[3];
  const definition = { key: { name: entries[2].name } };
  const lock = await callApi(
    gm,
    "startTrial",
    { type: "lock", name, description, definition },
    { x: 550, y: 900 },
  );
  await open("lock editor", press(gm.sidebar.locator(`[data-trial="${lock}"]`), "Edit"), ".tnt-lock-editor");
  await button(page.locator(".tnt-lock-editor"), "Choose…").first().click();
  await visit("picker", ".tnt-link-picker:has([role=option])");
  await open("diagram", press(gm.sidebar, "What Sets Off What"), ".tnt-diagram:has(.tnt-cluster)");
  await button(page.locator(".tnt-diagram"), "List").click();
  await visit("diagram as a list", ".tnt-diagram:has(.tnt-link-list)");
  await gm.moveToken(CHARACTERS.fighter, [{ ...corner([5, 8]), action: "displace" }]);
  await gm.settle();
  await player.clickDoor(DOORS.guardroom);
  await visit("player's lock", `#${MODULE_ID}-spotlight:has(.tnt-lock-choices)`, player);
  await callApi(gm, "act", lock, { type: "unlock" });

  await closeAll();
  await changeSetting(gm, "noticing", "search");
  await callApi(gm, "startTrial", uuids[2], { x: 950, y: 750 });
  await open("hazard prompt", () => gm.markers.getByRole("button").click(), `#${MODULE_ID}-spotlight`);
  for (const [index, name, selector] of [
    [0, "challenge", `#${MODULE_ID}-spotlight`],
    [1, "board", ".tnt-board-window"],
    [3, "puzzle", ".tnt-puzzle-window"],
  ]) {
    await closeAll();
    await callApi(gm, "startTrial", uuids[index]);
    await visit(`player's ${name}`, selector, player);
    if (index > 0) await visit(name, selector);
  }

  await closeAll();
  await player.page.keyboard.press("Escape");
  await equip(gm);
  for (const [key, value] of Object.entries({
    boonDice: "everyone",
    powerSurges: "usual",
    spent: "usual",
    invigoration: true,
  }))
    await changeSetting(gm, key, value);
  await open("surge", () => control(gm, "Power surge"), ".tnt-surge-window");
  await open("invigoration", press(gm.group("party"), /Invigorate/), "dialog.tnt");
  await button(rowOf(player), "Choose uses").click();
  await visit("player's boon uses", "dialog.tnt", player);
  await player.page.keyboard.press("Escape");

  await finishChallenge(gm, entries[0].name, "victory");
  for (const [name, seat] of [
    ["history", gm],
    ["player's history", player],
  ]) {
    await closeAll();
    await (await openHistory(seat)).locator("summary").first().click();
    await visit(name, ".tnt-history:has(article)", seat);
  }
  await player.page.keyboard.press("Escape");
  await open("pop-out", press(gm.sidebar, "Pop out"), ".tnt-tab:has(.window-header)");
  await closeAll();
  for (const [prefix, seat] of [
    ["", gm],
    ["player's ", player],
  ]) {
    await visit(`${prefix}sidebar`, "#trials", seat);
    await seat.openChat();
    await visit(`${prefix}chat`, "#chat", seat);
  }
  await gm.openTab("Game Settings");
  await open("self-check", press(page, /Open the Self-Check/), ".tnt-self-check");
}
