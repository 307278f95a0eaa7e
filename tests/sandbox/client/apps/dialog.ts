import { cleanHTML, html, raw } from "../html.js";
import { i18n } from "../i18n.js";
import { fail } from "../strict.js";
import { ApplicationV2, MarkupMixin } from "./application.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose = false, close, render, submit, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        onRender: render,
        async submit(result) {
          await submit?.(result, dialog);
          resolve(result);
        },
        onClose(event) {
          const result = close?.(event, dialog);
          if (rejectClose) reject(new Error("The dialog was dismissed."));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...pair, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [button, ...buttons] });
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  _markup() {
    const { content = "", buttons } = this.options;
    if (!buttons?.length) fail("A dialog needs at least one button.");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const body = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const drawButton = (button) =>
      html`<button
        type="${button.type ?? "submit"}"
        class="${button.class}"
        data-action="${button.action}"
        ${button === preferred && "autofocus"}
        ${button.disabled && "disabled"}
      >
        ${button.icon && html`<i class="${button.icon}" aria-hidden="true"></i>`}<span
          >${i18n.localize(button.label)}</span
        >
      </button>`;
    return html`<form class="dialog-form standard-form" autocomplete="off">
      ${body && html`<div class="dialog-content standard-form">${raw(body)}</div>`}
      <div class="form-footer">${buttons.map(drawButton)}</div>
    </form>`;
  }

  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("cancel", () => this.close());
  }

  async _onRender() {
    this.options.onRender?.(new Event("render"), this);
  }
  _onClose() {
    this.options.onClose?.(new Event("close"));
  }

  /** A button acts on its click, so the browser's form validation does not run. */
  async _onClickAction(event, target) {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!button || event.button !== 0) return;
    event.preventDefault();
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
