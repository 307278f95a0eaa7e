// Outcomes that change the scene or show the players something.
import { addToScene, changeDocument } from "./map-steps.js";
import { actorsOf, button, callApi, createHazard, expectAccessible, openNewChallenge } from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const PICTURE = "modules/trials-and-traps/dist/icons/scythe.svg";
const VICTORY = { type: "add", entry: { kind: "end", ending: "victory" } };
const link = (uuid, name = "Target") => ({ uuid, name });
const hiddenOf = (seat, uuids) =>
  seat.page.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid)?.hidden), uuids);

/** A challenge of Brenna's whose victory can be reached and undone. */
async function winnable(gm, outcomes, name = "Heist") {
  const definition = { participants: actorsOf(fighter), endings: { victory: { outcomes } } };
  const uuid = await callApi(gm, "startTrial", { type: "challenge", name, definition });
  return controlsOf(gm, uuid);
}

function controlsOf(gm, uuid) {
  const act = async (seat, command) => {
    await callApi(seat, "act", uuid, command);
    await seat.settle();
  };
  return {
    uuid,
    win: () => act(gm, VICTORY),
    async undo(seat = gm) {
      const { view } = await callApi(seat, "viewTrial", uuid);
      await act(seat, { type: "undo", entry: view.log.at(-1).id });
    },
  };
}

async function furnish(gm) {
  const isV14 = await gm.page.evaluate(() => game.release.generation >= 14);
  // Both cover the same two squares across and one down.
  const box = { width: 200, height: 100, ...(isV14 ? { x: 800, y: 550 } : { x: 700, y: 500 }) };
  const lamp = { x: 1050, y: 350, config: { dim: 20 } };
  return {
    floor: await addToScene(gm, "Tile", { ...box, texture: { src: "tiles/flagstones.webp" } }),
    pit: await addToScene(gm, "Tile", { ...box, hidden: true, texture: { src: "tiles/open%20pit_2.webp" } }),
    lamp: await addToScene(gm, "AmbientLight", lamp),
    twin: await addToScene(gm, "AmbientLight", lamp),
    drip: await addToScene(gm, "AmbientSound", { x: 350, y: 750, path: "audio/drip.ogg", hidden: true }),
  };
}

test("tiles, lights and sounds are picked by name, switched, and put back through overlaps", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  await form.getByText("Endings", { exact: true }).click();
  const list = form.getByRole("group", { name: "Outcomes of victory" });
  const add = async (kind, action) => {
    const row = list.locator(".tnt-panel").nth(await list.locator(".tnt-panel").count());
    await list.getByLabel("Add an outcome").selectOption(kind);
    await row.getByRole("combobox").selectOption(action);
    return row;
  };
  const picker = gm.page.locator(".tnt-picker");
  const clickMap = async (square) => {
    const { x, y } = await gm.screenPoint(square);
    await gm.page.mouse.click(x, y);
  };

  const tiles = await add("tile", "Toggle");
  const pick = (row) => button(row, "Pick on the map").click();
  await pick(tiles);
  await expect(gm.notifications).toContainText("This scene has nothing of the kind to pick.");
  const { floor, pit, lamp, twin, drip } = await furnish(gm);
  await pick(tiles);
  await expect(picker.getByRole("button")).toHaveText([
    "flagstones (column 9, row 6)",
    "open pit 2 (column 9, row 6): hidden now",
  ]);
  await expectAccessible(gm, ".tnt-picker");
  await button(picker, /open pit/).click();
  // The second time by its far corner, and the third by mistake, which adds nothing.
  for (const square of [
    [6.6, 4.6],
    [7, 5],
  ]) {
    await pick(tiles);
    await clickMap(square);
  }
  await expect(tiles.locator(".tnt-targets .tnt-row")).toHaveText([/open pit/, /flagstones/]);

  const lights = await add("light", "Switch off");
  await pick(lights);
  await gm.page.mouse.wheel(0, -100);
  await button(picker, "Light of 20 ft (column 11, row 4) #2").click();
  const sounds = await add("ambientSound", "Switch on");
  await pick(sounds);
  await button(picker, /drip/).press("Enter");
  await expect(sounds).toContainText("drip (column 4, row 8)");
  await button(form, "Start").click();
  await gm.settle();

  const heist = controlsOf(
    gm,
    (await callApi(gm, "listTrials")).find(({ stage }) => stage === "running").uuid,
  );
  const state = () => hiddenOf(gm, [floor, pit, lamp, twin, drip]);
  await heist.win();
  expect(await state()).toEqual([true, false, false, true, false]);
  const gust = await winnable(
    gm,
    [{ kind: "light", action: "off", targets: [link(lamp), link(twin, "Twin")] }],
    "Gust",
  );
  await gust.win();
  await expect(gm.cards.last()).toContainText(/Light of 20 ft \(column 11, row 4\) #2.*already/s);

  // Another GM has taken over, and a target is gone. The gust alone now keeps the second lamp out.
  const other = await table.join(USERS.assistant);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), drip);
  await gm.page.close();
  await heist.undo(other);
  expect(await hiddenOf(other, [floor, pit, lamp, twin])).toEqual([false, true, true, true]);
  await gust.undo(other);
  expect(await hiddenOf(other, [floor, pit, lamp, twin])).toEqual([false, true, false, false]);

  // A reload cuts these short. Switching off is safe to do again, but a toggle may have landed.
  const outcomes = [
    { kind: "tile", action: "toggle", targets: [link(pit)] },
    { kind: "light", action: "off", targets: [link(lamp)] },
  ];
  const cut = await winnable(other, outcomes, "Cut Short");
  await other.page.evaluate(() => {
    const scene = game.scenes.current;
    const update = scene.updateEmbeddedDocuments.bind(scene);
    scene.updateEmbeddedDocuments = (...args) =>
      update(...args).then(() => new Promise(() => (globalThis.isStuck = true)));
  });
  await callApi(other, "act", cut.uuid, VICTORY);
  await other.page.waitForFunction(() => globalThis.isStuck);
  await other.reload();
  await expect(other.prompt.locator(".tnt-effects li")).toHaveText([/Tiles.*This was interrupted/s]);
  expect(await hiddenOf(other, [pit, lamp])).toEqual([false, true]);
});

test("a trap from a file finds its scenery by name, and its sound heeds each user @v14", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const { pit, lamp } = await furnish(gm);
  await changeDocument(gm, lamp, { name: "Brazier" });
  const path = "modules/trials-and-traps/dist/sounds/bell.wav";
  const item = await createHazard(gm, {
    onSprung: [
      { kind: "tile", targets: [link(".Tile.ofAnotherWorld00", "open pit 2 (column 9, row 6)")] },
      {
        kind: "light",
        action: "off",
        targets: [
          link(".AmbientLight.ofAnotherWorld01", "Brazier (column 11, row 4)"),
          link(".AmbientLight.ofAnotherWorld02", "Candle"),
        ],
      },
      { kind: "sound", path },
      { kind: "sound", path: PICTURE },
    ],
  });
  const [copy] = await callApi(gm, "importTrials", await callApi(gm, "exportTrials", item));
  const trap = await callApi(gm, "startTrial", copy, { x: 2050, y: 450 });

  // Sorrel has switched sound off, and Ilvara's browser has had no click.
  const ilvara = await table.join(USERS.player3);
  await sorrel.page.evaluate(async () => void (await game.settings.set("trials-and-traps", "sound", false)));
  for (const seat of [brenna, sorrel]) await seat.page.keyboard.press("Shift");
  await callApi(gm, "act", trap, { type: "strike", actors: [] });
  await expect.poll(() => hiddenOf(brenna, [pit, lamp])).toEqual([false, true]);
  await expect(gm.notifications.last()).toHaveText("Candle no longer exists.");
  const played = (seat) => seat.page.evaluate(() => sandbox.playbacks);
  await expect.poll(() => played(brenna)).toEqual([{ src: path, channel: "interface", volume: 0.8 }]);
  await gm.settle();
  await ilvara.page.keyboard.press("Shift");
  await ilvara.settle();
  for (const seat of [sorrel, ilvara]) {
    const fetched = await seat.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect([await played(seat), fetched.filter((name) => name.endsWith(".wav"))]).toEqual([[], []]);
  }
  expect(await brenna.html()).not.toMatch(/Brazier|open pit/);
});

test("a page and a picture are shown with nothing else of their journal, and an undo takes them away", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const { journal, letter, map } = await gm.page.evaluate(async (src) => {
    const journal = await JournalEntry.create({
      name: "The Duke's Plot",
      pages: [{ name: "The Traitor", text: { content: "<p>It is Oriel.</p>" } }],
    });
    const { uuid } = journal.pages.contents[0];
    const content = `<p>Meet @UUID[${uuid}]{a friend} at dusk, with @UUID[${uuid}].</p><p>@Embed[${uuid}]</p>
      <section class="secret"><p>It is a trap.</p></section><section class="secret revealed"><p>Come alone.</p></section>`;
    await journal.createEmbeddedDocuments("JournalEntryPage", [
      { name: "A <b>Letter</b>", text: { content } },
      { name: "Forged Map", type: "image", src, title: { show: false }, image: { caption: "North is up" } },
    ]);
    const [, letter, map] = journal.pages.contents;
    await game.scenes.current.createEmbeddedDocuments("Note", [
      { x: 950, y: 550, entryId: journal.id, pageId: letter.id },
    ]);
    return { journal: journal.uuid, letter: letter.uuid, map: map.uuid };
  }, PICTURE);

  const form = await openNewChallenge(gm);
  await form.getByText("Endings", { exact: true }).click();
  const list = form.getByRole("group", { name: "Outcomes of victory" });
  await list.getByLabel("Add an outcome").selectOption("page");
  const dataTransfer = await gm.page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data, uuid) => data.setData("text/plain", JSON.stringify({ uuid })), journal);
  await list.locator(".tnt-targets").dispatchEvent("drop", { dataTransfer });
  await expect(gm.notifications).toContainText("Choose or drop a text or image page");
  await button(list, "Pick on the map").click();
  await button(gm.page.locator(".tnt-picker"), /Letter/).click();
  await expect(list.locator(".tnt-targets .tnt-row")).toHaveText([/A <b>Letter<\/b>/]);

  const heist = await winnable(gm, [
    { kind: "page", to: "involved", targets: [link(map)] },
    { kind: "picture", path: PICTURE, title: "The Reaper", to: "involved" },
    { kind: "page", targets: [link(letter)] },
  ]);
  await heist.win();
  const windowsOf = (seat) => seat.page.locator(".tnt-exhibit-window");
  await expect(windowsOf(brenna)).toHaveText([/North is up/, /The Reaper/, /Letter/]);
  await expect(windowsOf(sorrel)).toHaveText([
    /A <b>Letter<\/b>.*Meet a friend at dusk, with something\.\s+Come alone\.\s*$/s,
  ]);
  await expectAccessible(brenna, ".tnt-exhibit-window");
  const [band, first] = [await brenna.spotlight.boundingBox(), await windowsOf(brenna).first().boundingBox()];
  expect(first.y).toBeGreaterThan(band.y + band.height);
  expect(await sorrel.html()).not.toMatch(/North is up|Reaper/);
  for (const seat of [brenna, sorrel]) {
    expect(await seat.html()).not.toMatch(/Duke|Traitor|Oriel|It is a trap|Forged|JournalEntryPage\.\w+\]/);
    expect(await seat.page.evaluate((uuid) => fromUuidSync(uuid).visible, journal)).toBe(false);
  }

  // It does not open again unasked, and its card brings it back.
  await sorrel.reload();
  await sorrel.openChat();
  await sorrel.expectNo(windowsOf(sorrel));
  await button(sorrel.cards.filter({ hasText: "Letter" }), "Open").click();
  await expect(windowsOf(sorrel)).toHaveCount(1);
  await heist.undo();
  for (const seat of [brenna, sorrel]) {
    await expect(windowsOf(seat)).toHaveCount(0);
    expect(await seat.html()).not.toMatch(/dusk|Reaper|North is up/);
  }

  // Only the GM is told of a picture that has gone.
  await (await winnable(gm, [{ kind: "picture", path: "art/lost.webp" }], "Lost")).win();
  await expect(gm.notifications.last()).toContainText("art/lost.webp could not be loaded.");
  await brenna.expectNo(brenna.notifications);
  expect(table.errors.splice(0).filter((error) => !error.includes("art/lost.webp"))).toEqual([]);
});
