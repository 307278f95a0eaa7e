import { escapeHTML } from "../../common/utils.js";
import { MarkupMixin } from "../apps/application.js";
import { attachContextMenu, ownEntry } from "../apps/context-menu.js";
import { Roll } from "../dice.js";
import { CONFIG, game, ui } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { AbstractSidebarTab } from "./sidebar.js";

async function say(text) {
  const ChatMessage = CONFIG.ChatMessage.documentClass;
  const speaker = ChatMessage.getSpeaker();
  const [, formula] = /^\/r(?:oll)? (.+)/.exec(text) ?? [];
  if (!formula) await ChatMessage.create({ speaker, content: escapeHTML(text) });
  else if (Roll.validate(formula)) await new Roll(formula).toMessage({ speaker });
  else ui.notifications.error("That is not a roll formula.");
}

export class ChatLog extends MarkupMixin(AbstractSidebarTab) {
  static tabName = "chat";
  static DEFAULT_OPTIONS = { window: { title: "Chat Messages" }, position: { height: 600 } };
  #drawing = Promise.resolve();

  // The log is light whatever the user's theme.
  _markup() {
    return html`<div class="chat-scroll" tabindex="0">
        <ol class="chat-log plain themed theme-light"></ol>
      </div>
      <input
        type="text"
        class="chat-input"
        aria-label="Chat message"
        placeholder="Enter a message, or /r 1d20"
      />`;
  }

  /** The entries are asked for once, before `ready`, so a listener added later is never called. */
  async _onFirstRender(...args) {
    await super._onFirstRender(...args);
    const messageOf = (li) => game.messages.get(li.dataset.messageId);
    const entries = [
      ownEntry(
        "Delete",
        (li) => messageOf(li).isOwner,
        (li) => messageOf(li).delete(),
      ),
    ];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    attachContextMenu(this.element, ".message[data-message-id]", entries);
  }

  async _onRender() {
    this.element.querySelector(".chat-input").addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !target.value.trim()) return;
      say(target.value.trim());
      target.value = "";
    });
    await Promise.all(game.messages.map((message) => this.#queue(message)));
  }

  _onActivate() {
    this.scrollBottom();
  }

  scrollBottom() {
    const scroller = this.element?.querySelector(".chat-scroll");
    scroller?.scrollTo({ top: scroller.scrollHeight });
  }

  /** Adds, redraws or removes a message, here and in the pop-out. */
  async updateMessage(message) {
    await Promise.all([this.#queue(message), this.popout?.updateMessage(message)]);
  }

  #queue(message) {
    return (this.#drawing = this.#drawing.then(() => this.#draw(message)).catch(console.error));
  }

  async #draw(message) {
    if (!this.element) return;
    const fresh = game.messages.has(message.id) && message.visible && (await message.renderHTML());
    const log = this.element?.querySelector(".chat-log");
    const prior = log?.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!fresh) return prior?.remove();
    if (prior) prior.replaceWith(fresh);
    else log?.append(fresh);
    if (!fresh.nextElementSibling) this.scrollBottom();
  }
}
