import { MarkupMixin } from "../apps/application.js";
import { game, setup } from "../globals.js";
import { html } from "../html.js";
import { i18n } from "../i18n.js";
import { AbstractSidebarTab } from "./sidebar.js";

function drawInput({ id, namespace, key, choices }) {
  const value = game.settings.get(namespace, key);
  if (choices) {
    const options = Object.entries(choices).map(
      ([choice, label]) =>
        html`<option value="${choice}" ${choice === String(value) && "selected"}>
          ${i18n.localize(label)}
        </option>`,
    );
    return html`<select id="setting-${id}" name="${id}">
      ${options}
    </select>`;
  }
  const type = { boolean: "checkbox", number: "number" }[typeof value] ?? "text";
  return html`<input
    id="setting-${id}"
    name="${id}"
    type="${type}"
    value="${value}"
    ${value === true && "checked"}
  />`;
}

function drawSetting(setting) {
  const { id, name = "", hint, type } = setting;
  return html`<div class="form-group ${type !== Boolean && "stacked"}">
    <label for="setting-${id}">${i18n.localize(name)}</label>
    <div class="form-fields">${drawInput(setting)}</div>
    ${hint && html`<p class="hint">${i18n.localize(hint)}</p>`}
  </div>`;
}

function drawMenu({ key, name = "", label = "", hint, icon }) {
  return html`<div class="form-group stacked">
    <span>${i18n.localize(name)}</span>
    <button type="button" data-action="openSubmenu" data-key="${key}">
      <i class="${icon}" aria-hidden="true"></i>${i18n.localize(label)}
    </button>
    ${hint && html`<p class="hint">${i18n.localize(hint)}</p>`}
  </div>`;
}

/** Foundry has a window for these. Here they are in the tab, and save as they change. */
export class Settings extends MarkupMixin(AbstractSidebarTab) {
  static tabName = "settings";
  static DEFAULT_OPTIONS = {
    window: { title: "Game Settings" },
    actions: {
      async openSubmenu(event, { dataset }) {
        await new (game.settings.menus.get(dataset.key).type)().render(true);
      },
    },
  };

  _markup() {
    const shown = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM);
    const groups = [{ id: "core", title: "Core" }, setup.manifest, setup.system].map(({ id, title }) => {
      const isOwn = ({ namespace }) => namespace === id;
      const rows = [...menus.filter(isOwn).map(drawMenu), ...shown.filter(isOwn).map(drawSetting)];
      return (
        rows.length > 0 &&
        html`<fieldset>
          <legend>${title}</legend>
          ${rows}
        </fieldset>`
      );
    });
    return html`<div class="standard-form scrollable">
      <p class="hint">
        A test sandbox standing in for Foundry ${game.version} with ${setup.system.id}
        ${setup.system.version}. Portraits are from game-icons.net (CC BY 3.0).
      </p>
      ${groups}
    </div>`;
  }

  _onActivate() {
    this.render();
  }

  async _onFirstRender() {
    this.element.addEventListener("change", ({ target }) => {
      const { namespace, key } = game.settings.settings.get(target.name);
      game.settings.set(
        namespace,
        key,
        { checkbox: target.checked, number: Number(target.value) }[target.type] ?? target.value,
      );
    });
  }
}

/** The list of users. Each name opens the game as that user in a new tab. */
export function drawUsers() {
  const links = game.users.map(
    ({ name, color, active, isSelf }) =>
      html`<a
        href="game?user=${encodeURIComponent(name)}"
        target="_blank"
        class="${active && "active"}"
        aria-current="${String(isSelf)}"
        style="--user-color: ${color}"
        data-tooltip-text="Open a tab as ${name}"
        >${name}</a
      >`,
  );
  document.getElementById("players").innerHTML = html`${links}`;
}
