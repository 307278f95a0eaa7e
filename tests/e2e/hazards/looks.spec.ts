import { changeToken } from "../map-steps.js";
import { corner, MODULE_ID } from "../seat.js";
import {
  button,
  changeSetting,
  expectAccessible,
  hazardRow,
  placeHazard,
  saveButton,
  storedText,
} from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";

const { fighter, rogue } = CHARACTERS;
const FIRE = [{ kind: "damage", type: "fire", amount: "2" }];
const PICTURE = `modules/${MODULE_ID}/dist/icons/lava.svg`;

test.use({ motion: true });

const looksOn = ({ page }, which = "") => page.locator(`#hud .tnt-look${which}`);
const soundsOf = ({ page }) => page.evaluate(() => sandbox.sounds.map((path) => path.split("/").at(-1)));
const fetchedBy = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
const putAt = (gm, character, square) =>
  gm.moveToken(character, corner(square), { method: "paste", constrainOptions: { ignoreWalls: true } });

/** From now on, gives each picture that was put on the map: its look, its part, and its middle in squares. */
async function watchLooks({ page }) {
  // A browser plays no sound until its user has done something.
  await page.keyboard.press("Shift");
  await page.evaluate(() => {
    globalThis.looks = [];
    const note = ({ dataset, style: { left, top, width, height } }) => {
      const middle = [
        [left, width],
        [top, height],
      ].map(([from, size]) => Math.floor((parseFloat(from) + parseFloat(size) / 2) / 100));
      if (dataset.look) globalThis.looks.push([dataset.look, dataset.part, middle].filter(Boolean).join(" "));
    };
    const observer = new MutationObserver((records) =>
      records
        .flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node.matches?.(".tnt-look")))
        .forEach(note),
    );
    observer.observe(document.getElementById("hud"), { childList: true, subtree: true });
  });
  return () => page.evaluate(() => globalThis.looks);
}

/** For each square, whether the picture has paint there and is not cut away. */
function showsAt(look, ...squares) {
  return look.evaluate((element, squares) => {
    const canvas = element.querySelector("canvas");
    const [context, clip] = [canvas.getContext("2d"), new Path2D(element.style.clipPath.slice(6, -2))];
    const [left, top, scale] = [element.offsetLeft, element.offsetTop, canvas.width / element.offsetWidth];
    return squares.map(([column, row]) => {
      const [x, y] = [(column + 0.5) * 100 - left, (row + 0.5) * 100 - top];
      const { data } = context.getImageData((x - 30) * scale, (y - 30) * scale, 60 * scale, 60 * scale);
      return (
        new OffscreenCanvas(1, 1).getContext("2d").isPointInPath(clip, x, y) &&
        data.some((value, index) => index % 4 === 3 && value > 8)
      );
    });
  }, squares);
}

test("a flame is seen and heard by those who are there, stops at walls and fog, and leaves a scorch until it is reset", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await putAt(gm, rogue, [4, 13]);
  await putAt(gm, fighter, [9, 2]);
  const blast = { shape: "cone", size: 35, direction: 0, ahead: -10 };
  await placeHazard(gm, [9, 4], { action: { effects: FIRE, blast } });
  const [hers, his] = [await watchLooks(brenna), await watchLooks(sorrel)];
  await brenna.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.paintJobs = [];
    Worker.prototype.postMessage = function (job, transfer) {
      globalThis.paintJobs.push(job.canvas ? "play" : `rehearse ${job.length}`);
      postMessage.call(this, job, transfer);
    };
  });
  await brenna.dragToken(fighter, [9, 4]);
  await expect
    .poll(hers)
    .toEqual([expect.stringMatching(/^flame play/), "recoil 9,4", expect.stringMatching(/^flame left/)]);
  await expect.poll(() => soundsOf(brenna)).toEqual(["flame.wav"]);
  // Its sprites are made before its time starts. If the worker is slow to start, the page does both.
  expect(await brenna.page.evaluate(() => globalThis.paintJobs.join())).toMatch(
    /^rehearse 0(,rehearse 1,play)?$/,
  );
  await brenna.roll(saveButton(brenna.prompt), 1);
  await expect.poll(hers).toContain("hurt 9,4");

  // Down the corridor, but not into the rock beside it, nor behind where it starts.
  const scorch = (seat) => looksOn(seat, "[data-part=left]");
  expect(await showsAt(scorch(gm), [9, 4], [13, 4], [12, 3], [5, 4])).toEqual([true, true, false, false]);
  await expect(scorch(brenna)).toHaveCSS("mask-image", /radial-gradient/);
  await putAt(gm, fighter, [10, 1]);
  await expect.poll(() => showsAt(scorch(brenna), [9, 4], [13, 4])).toEqual([true, false]);

  // Sorrel is behind a closed door.
  await table.settle();
  expect([await his(), await soundsOf(sorrel)]).toEqual([[], []]);
  expect(await fetchedBy(sorrel)).not.toMatch(/paint-worker|sounds/);
  expect(await fetchedBy(brenna)).toContain("paint-worker");
  await putAt(gm, rogue, [5, 6]);
  await expect(scorch(sorrel)).toBeVisible();

  await brenna.reload();
  await expect(looksOn(brenna)).toHaveAttribute("data-part", "left");
  await button(await hazardRow(gm), "Reset").click();
  await expect(looksOn(brenna)).toHaveCount(0);
});

test("a hidden source is not shown, a glint is for its finder, and a still screen has only what stays @v14", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const [theGms, hers, his] = [await watchLooks(gm), await watchLooks(brenna), await watchLooks(sorrel)];
  await placeHazard(gm, [8, 7], { name: "Seen", notice: { clues: [{ dc: 15 }] } });
  await sorrel.dragToken(rogue, [6, 4]);
  await expect.poll(his).toEqual(["glint play 8,7"]);
  await button(await hazardRow(gm, "Seen"), "Disable").click();
  await expect.poll(his).toContain("disarm play 8,7");
  await expect.poll(theGms).toEqual(["disarm play 8,7"]);
  expect(await hers()).toEqual([]);

  await changeSetting(sorrel, "motion", false);
  await expect(sorrel.page.locator("body")).toHaveClass(/tnt-still/);
  await gm.page.evaluate(() => game.settings.set("core", "photosensitiveMode", true));
  const blast = { shape: "line", size: 20, direction: 180, ahead: -20 };
  const action = { save: "none", effects: [{ kind: "hold" }], blast, picture: PICTURE };
  await placeHazard(gm, [4, 3], { notice: { clues: [], staysHidden: true }, action });
  await brenna.dragToken(fighter, [4, 3]);
  await expect.poll(hers).toEqual(["net play 4,3", "hurt 4,3", "net hold 4,3"]);
  expect(await fetchedBy(brenna)).not.toContain("lava.svg");
  await expect.poll(his).toEqual(["glint play 8,7", "disarm play 8,7", "net hold 4,3"]);
  await expect.poll(theGms).toEqual(["disarm play 8,7", "net hold 4,3"]);
  await changeToken(gm, fighter, { hidden: true });
  await expect(looksOn(sorrel)).toHaveCount(0);
});

test("the sheet previews a look, and changes it or names the GM's own files @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const uuid = await placeHazard(gm, [4, 3], { action: { save: "none", effects: FIRE }, reset: "automatic" });
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), uuid);
  const sheet = gm.page.locator("form.tnt-hazard-sheet");
  await sheet.getByText("Look and sound").click();
  await expect(sheet.locator(".tnt-look-stage canvas")).toBeVisible();
  await expect(sheet.getByLabel("Look", { exact: true })).toContainText("Flame");
  await sheet.getByLabel("Look", { exact: true }).selectOption("Frost");
  await button(sheet, "Preview: Frost").click();
  await expect.poll(() => soundsOf(gm)).toEqual(["frost.wav"]);
  await expectAccessible(gm, '[data-fold="look"]');

  await sheet.getByText("Your own picture, video or sound").click();
  for (const [field, path] of [
    ["picture", PICTURE],
    ["sound", `modules/${MODULE_ID}/dist/sounds/bell.wav`],
  ]) {
    await sheet.locator(`[data-path="actions.0.${field}"] input`).fill(path);
    await gm.page.keyboard.press("Tab");
    await expect.poll(async () => (await storedText(gm, uuid)).definition).toContain(path);
  }
  await button(sheet, "Close Window").click();
  const looks = await watchLooks(gm);
  await gm.moveToken(fighter, [corner([4, 3])]);
  await expect.poll(looks).toEqual(expect.arrayContaining(["own 4,3", "frost left 4,3"]));
  await expect.poll(() => soundsOf(gm)).toEqual(["frost.wav", "bell.wav"]);
  expect(await looks()).not.toContain("frost play 4,3");
  expect(await fetchedBy(gm)).toContain(PICTURE);
});

/** Runs in the page, and gives the bytes of half a second of film. */
async function recordVideo() {
  const film = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const [context, recorder] = [film.getContext("2d"), new MediaRecorder(film.captureStream())];
  const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  for (let frame = 0; frame < 10; frame++) {
    context.fillRect(frame * 3, 0, 3, 32);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  recorder.stop();
  return [...new Uint8Array(await (await recorded).arrayBuffer())];
}

test("the GM's own video plays once, silently and turned along its cone, and only for those who see it @v14", async ({
  table,
}) => {
  const [gm, sorrel] = [await table.join(USERS.gm), await table.join(USERS.player2)];
  const body = Buffer.from(await gm.page.evaluate(recordVideo));
  await gm.page.route("**/breath.webm", (route) => route.fulfill({ body, contentType: "video/webm" }));
  await gm.page.evaluate(() => {
    const note = ({ target: { muted, loop, currentTime, style } }) =>
      (globalThis.ended = { muted, loop, hasPlayed: currentTime > 0, turn: parseFloat(style.rotate) });
    document.getElementById("hud").addEventListener("ended", note, { capture: true });
  });
  await putAt(gm, rogue, [4, 13]);
  const blast = { shape: "cone", size: 15, direction: 90 };
  await placeHazard(gm, [4, 3], { action: { save: "none", effects: FIRE, blast, picture: "breath.webm" } });
  const looks = await watchLooks(gm);
  await gm.moveToken(fighter, [corner([4, 3])]);

  await expect
    .poll(() => gm.page.evaluate(() => globalThis.ended))
    .toEqual({ muted: true, loop: false, hasPlayed: true, turn: expect.closeTo(Math.PI / 2) });
  await expect(looksOn(gm, "[data-look=own]")).toHaveCount(0);
  expect((await looks()).join()).not.toContain("flame play");
  expect(await fetchedBy(sorrel)).not.toContain("breath.webm");
  await gm.page.unrouteAll();
});
