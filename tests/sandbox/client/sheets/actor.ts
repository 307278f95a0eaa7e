import { getProperty } from "../../common/utils.js";
import { getDragEventData } from "../apps/text-editor.js";
import { CONFIG } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { strict } from "../strict.js";
import { BasicSheet, field } from "./basic.js";

export const signed = (number) => (number < 0 ? String(number) : `+${number}`);

/** The base of each system's actor sheet: some numbers to edit, and groups of buttons that roll. */
export class ActorSheetV2 extends BasicSheet {
  static DEFAULT_OPTIONS = { position: { width: 520 } };
  /** Labels by data path. A path that the actor lacks is left out. */
  static NUMBERS = {};

  get actor() {
    return this.document;
  }
  /** Null for a linked token, even when the sheet was opened from it. */
  get token() {
    return this.document.token;
  }

  /** Gives `[legend, action, [[key, text], ...]]` for each group. */
  _rollGroups() {
    return [];
  }

  _details() {
    const { actor } = this;
    const numbers = Object.entries(this.constructor.NUMBERS)
      .filter(([path]) => getProperty(actor, path) !== undefined)
      .map(([path, label]) => field(label, path, getProperty(actor, path), "number"));
    const groups = this._rollGroups().map(
      ([legend, action, buttons]) =>
        buttons.length > 0 &&
        html`<fieldset class="roll-buttons">
          <legend>${legend}</legend>
          ${buttons.map(([key, text]) => html`<button type="button" data-action="${action}" data-key="${key}">${text}</button>`)}
        </fieldset>`,
    );
    const held = [...actor.items, ...actor.effects].map(({ name }) => name).join(", ");
    return html`${numbers}${groups}${held && html`<p>${held}</p>`}`;
  }

  async _onFirstRender() {
    await super._onFirstRender();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      if (this.isEditable) this._onDrop(event);
    });
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (data.type !== "Item" || !this.actor.isOwner) return;
    const item = await CONFIG.Item.documentClass.fromDropData(data);
    await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
  }
}

/** The older kind of sheet, as a module sees it: other hooks, which are given jQuery in place of an element. */
export class ActorSheetV1 extends ActorSheetV2 {
  #openedFrom = null;

  get token() {
    return super.token ?? this.#openedFrom;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if ("token" in options) this.#openedFrom = options.token;
  }

  _callHooks(event, element, context) {
    const wrapped = strict("jQuery", { 0: element, length: 1 });
    for (const name of [
      this.constructor.name,
      "ActorSheet",
      "DocumentSheet",
      "FormApplication",
      "Application",
    ])
      Hooks.callAll(`${event}${name}`, this, wrapped, context);
  }
}
