import { enrichHTML } from "../apps/text-editor.js";
import { Roll } from "../dice.js";
import { canvas, game, isV14 } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html, raw, toElement } from "../html.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";

export const MODE_OPTION = isV14 ? "messageMode" : "rollMode";
export const MODES = isV14
  ? ["public", "gm", "blind", "self", "ic"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];

function applyMode(data, mode) {
  if (!MODES.includes(mode)) fail(`${MODE_OPTION} must be one of ${MODES.join(", ")}, not "${mode}".`);
  const kind = mode.replace("roll", "");
  if (kind === "self") data.whisper = [game.userId];
  else if (kind !== "gm" && kind !== "blind") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  return Object.assign(data, { blind: kind === "blind" });
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static applyMode = isV14
    ? (data, mode = game.settings.get("core", MODE_OPTION)) => applyMode(data, mode)
    : undefined;

  static applyRollMode(data, mode) {
    if (isV14) fail("ChatMessage.applyRollMode is deprecated in v14: use applyMode.");
    return applyMode(data, mode === "roll" ? game.settings.get("core", MODE_OPTION) : mode);
  }

  static _applyModeOption(data, options, { orCurrent = false } = {}) {
    const other = isV14 ? "rollMode" : "messageMode";
    if (options[other] !== undefined) fail(`This version names the option ${MODE_OPTION}, not ${other}.`);
    const mode = options[MODE_OPTION] ?? (orCurrent && game.settings.get("core", MODE_OPTION));
    return mode ? applyMode(data, mode) : data;
  }

  static _clean(source) {
    source.author ??= game.userId;
    source.timestamp ||= Date.now();
    source.whisper = source.whisper.map((user) => user._id ?? user);
    source.rolls = source.rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    if (source.rolls.some((roll) => !JSON.parse(roll).evaluated))
      fail("A message's rolls must be evaluated.");
    return super._clean(source);
  }

  static getWhisperRecipients(name) {
    if (["gm", "dm"].includes(name.toLowerCase())) return game.users.filter((user) => user.isGM);
    if (name.toLowerCase() === "players") return game.users.players;
    return game.users.filter((user) => user.name === name || user.character?.name === name);
  }

  /** With nothing to go on, the speaker is the user's character, and only then the user. */
  static getSpeaker({ scene, actor, token, alias } = {}) {
    actor ??= token ? token.actor : game.user.character;
    token ??= actor?.token ?? actor?.getActiveTokens(true, true)[0];
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }
  get isAuthor() {
    return this._source.author === game.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  /** A whisper with rolls is shown to everyone, as a stub. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  prepareData() {
    this.rolls = this.rolls.map((json) => Roll.fromData(JSON.parse(json)));
    super.prepareData();
  }

  async _preCreate(data, options, user) {
    this.updateSource(ChatMessage._applyModeOption({ whisper: this.whisper }, options));
    return super._preCreate(data, options, user);
  }

  async renderHTML() {
    const isPrivate = this.isRoll && !this.isContentVisible;
    // Rolls are drawn only when the content has no markup of its own.
    const showRolls = isPrivate || (this.isRoll && !this.content.includes("<"));
    const content = showRolls
      ? (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("")
      : await enrichHTML(this.content, { secrets: this.speakerActor?.isOwner ?? game.user.isGM });
    const flavor = isPrivate ? html`${this.author.name} privately rolled some dice` : raw(this.flavor);
    const to = isPrivate ? "" : this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString("en", { hour: "numeric", minute: "2-digit" });
    const classes = ["chat-message message flexcol", this.whisper.length && "whisper", this.blind && "blind"];
    const element = toElement(
      html`<li class="${classes.filter(Boolean).join(" ")}" data-message-id="${this.id}">
        <header class="message-header flexrow">
          <h4 class="message-sender">${isPrivate ? this.author.name : this.alias}</h4>
          <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
          ${to && html`<span class="whisper-to">To: ${to}</span>`}
          ${flavor.length > 0 && html`<span class="flavor-text">${flavor}</span>`}
        </header>
        <div class="message-content">${raw(content)}</div>
      </li>`,
    );
    Hooks.callAll("renderChatMessageHTML", this, element, isV14 ? undefined : { message: this.toObject() });
    return element;
  }
}
