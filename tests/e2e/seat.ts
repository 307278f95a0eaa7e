// One user's browser tab, and the things that a person does in it.
import { expect } from "@playwright/test";
import { SQUARE } from "../sandbox/server/index.js";

export const MODULE_ID = "trials-and-traps";

export class Seat {
  constructor(page, table) {
    this.page = page;
    this.table = table;
    this.sidebar = page.locator("#trials");
    this.browser = page.locator(".tnt-browser");
    this.spotlight = page.locator(`#${MODULE_ID}-spotlight`);
    /** The spotlight, while it asks something of this user. */
    this.prompt = page.locator(`#${MODULE_ID}-spotlight[data-asking]`);
    this.cards = page.locator("#chat .tnt-card");
    this.rolls = page.locator("#chat .chat-message:has(.dice-total):not(:has(.tnt-card))");
    this.markers = page.locator("#hud .tnt-marker");
    this.notifications = page.locator("#notifications .notification");
  }

  async ready() {
    await this.page.evaluate(() => sandbox.ready);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async openTab(name) {
    const tab = this.page.getByRole("tab", { name, exact: true });
    if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
  }

  async openTrials() {
    await this.openTab("Trials & Traps");
  }

  async openChat() {
    await this.openTab("Chat Messages");
  }

  async openPack(name) {
    await this.openTab("Compendium Packs");
    await this.page.getByRole("button", { name }).click();
    const pack = this.page.getByRole("dialog", { name });
    // Out of the way of the hall, where the tests drop things.
    await pack.locator(".window-title").hover({ position: { x: 5, y: 5 } });
    await this.page.mouse.down();
    await this.page.mouse.move(760, 20, { steps: 2 });
    await this.page.mouse.up();
    return pack;
  }

  group(id) {
    return this.sidebar.locator(`[data-tnt-group="${id}"]`);
  }

  /** Opens the browser, and gives the rows of this world's prepared pages, or of the one with this name. */
  async prepared(name) {
    await this.openTrials();
    await this.sidebar.getByRole("button", { name: "Browse", exact: true }).click();
    await this.browser.getByRole("button", { name: /^This world/ }).click();
    return this.browser.getByRole("row", { name }).and(this.page.locator('[data-trial^="JournalEntry"]'));
  }

  /** Presses one of a prepared trial's buttons, and leaves the browser closed. */
  async usePrepared(label, name) {
    const row = await this.prepared(name);
    const isInRow = ["Start", "Edit"].includes(label);
    if (!isInRow) await row.click();
    await (isInRow ? row : this.browser).getByRole("button", { name: label, exact: true }).click();
    if (label === "Delete") await this.page.getByRole("button", { name: "Yes" }).click();
    await this.closeBrowser();
  }

  /** That the prepared trials are these, in order, by a part of each one's row. */
  async expectPrepared(...texts) {
    const rows = await this.prepared();
    await expect(rows).toHaveCount(texts.length);
    await expect(rows).toContainText(texts);
    await this.closeBrowser();
  }

  async closeBrowser() {
    await this.page.evaluate(
      async (id) => void (await foundry.applications.instances.get(id)?.close()),
      `${MODULE_ID}-browser`,
    );
  }

  /** Every die that this client rolls lands on the same share of its faces: 1 is the highest. */
  async loadDice(share) {
    await this.page.evaluate((uniform) => (CONFIG.Dice.randomUniform = () => uniform), 1 - share + 1e-6);
  }

  /** Clicks a roll button, and has the game system's dialog roll that face of the d20. */
  async roll(button, face) {
    await this.loadDice(face / 20);
    await button.click();
    await this.confirmRoll();
  }

  /** The button of whichever dialog the game system opens for a roll. */
  async confirmRoll() {
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: /^(Normal|Roll)$/ })
      .click();
  }

  async openSheet({ actorId }) {
    await this.page.evaluate(
      async (id) => void (await game.actors.get(id).sheet.render({ force: true })),
      actorId,
    );
  }

  async chatMenu(message, entry) {
    await this.openChat();
    await message.click({ button: "right" });
    await this.page.getByRole("menuitem", { name: entry }).click();
  }

  screenPoint([column, row]) {
    const point = { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
    return this.page.evaluate((point) => sandbox.toScreen(point), point);
  }

  /** Drags one of the browser's rows to a point of the screen, which the browser may cover until the drag begins. */
  async dragRow(row, { x, y }) {
    await row.hover({ position: { x: 90, y: 10 } });
    await this.page.mouse.down();
    await row.hover({ position: { x: 110, y: 20 }, force: true });
    await expect(this.browser).toHaveClass(/tnt-dragging/);
    await this.page.mouse.move(x, y, { steps: 2 });
    await this.page.mouse.up();
  }

  async dropOnMap(entry, square) {
    if ((await entry.getAttribute("role")) === "row")
      return this.dragRow(entry, await this.screenPoint(square));
    const board = this.page.locator("#board");
    const [point, box] = [await this.screenPoint(square), await board.boundingBox()];
    await entry.dragTo(board, { targetPosition: { x: point.x - box.x, y: point.y - box.y } });
  }

  /** Shift-clicks tokens until these are the only ones selected. */
  async selectTokens(...characters) {
    const wanted = characters.map(({ tokenId }) => tokenId);
    const selected = await this.page.evaluate(() => canvas.tokens.controlled.map(({ id }) => id));
    for (const id of new Set([...selected, ...wanted])) {
      if (wanted.includes(id) !== selected.includes(id))
        await this.page.locator(`#board [data-token-id="${id}"]`).click({ modifiers: ["Shift"] });
    }
  }

  /** If the token is one of several that are selected, the others keep their places beside it. */
  async dragToken({ tokenId }, square) {
    const token = await this.page.locator(`[data-token-id="${tokenId}"]`).boundingBox();
    const to = await this.screenPoint(square);
    await this.page.mouse.move(token.x + token.width / 2, token.y + token.height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** A player can click only a door that one of their tokens sees. */
  async clickDoor(id) {
    await this.page.locator(`#board .door-control[data-wall-id="${id}"]`).click();
  }

  /** Moves a token as a macro would, for paths that a mouse drag cannot make. */
  async moveToken({ tokenId }, waypoints, options = {}) {
    await this.page.evaluate(
      ([id, waypoints, options]) => game.scenes.current.tokens.get(id).move(waypoints, options),
      [tokenId, waypoints, options],
    );
  }

  positionOf({ tokenId }) {
    return this.page.evaluate((id) => {
      const { x, y } = game.scenes.current.tokens.get(id);
      return { x, y };
    }, tokenId);
  }

  async expectTokenAt(character, square) {
    await expect.poll(() => this.positionOf(character)).toEqual(corner(square));
  }

  actorValue({ actorId }, path) {
    return this.page.evaluate(
      ([id, path]) => foundry.utils.getProperty(game.actors.get(id), path),
      [actorId, path],
    );
  }

  hitPoints(character) {
    return this.actorValue(character, "system.attributes.hp.value");
  }

  /** Waits until the server and every seat have nothing left to do. What has not happened by then will not. */
  settle() {
    return this.table.settle();
  }

  /** The whole page once the table has settled, for showing that a secret is nowhere in it. */
  async html() {
    await this.settle();
    // A sidebar that is out of sight is not drawn, and so could show no secret.
    await this.page.evaluate(async () => void (await ui.trials.render()));
    return this.page.content();
  }

  /** That nothing like this is there, nor on its way. */
  async expectNo(locator) {
    await this.settle();
    await expect(locator).toHaveCount(0);
  }
}

export function corner([column, row]) {
  return { x: column * SQUARE, y: row * SQUARE };
}
