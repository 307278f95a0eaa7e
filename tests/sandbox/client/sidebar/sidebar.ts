import { ApplicationV2, MarkupMixin } from "../apps/application.js";
import { game, ui } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { i18n } from "../i18n.js";
import { fail } from "../strict.js";

export class Sidebar extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: {
      toggleState() {
        this.toggleExpanded();
      },
    },
  };

  static TABS = {
    chat: { tooltip: "Chat Messages", icon: "fa-solid fa-comments" },
    combat: { tooltip: "Combat Encounters", icon: "fa-solid fa-shield-halved" },
    scenes: { tooltip: "Scenes", icon: "fa-solid fa-map", gmOnly: true },
    actors: { tooltip: "Actors", icon: "fa-solid fa-user" },
    items: { tooltip: "Items", icon: "fa-solid fa-suitcase" },
    journal: { tooltip: "Journal", icon: "fa-solid fa-book-open" },
    tables: { tooltip: "Rollable Tables", icon: "fa-solid fa-table-list" },
    compendium: { tooltip: "Compendium Packs", icon: "fa-solid fa-book-atlas" },
    settings: { tooltip: "Game Settings", icon: "fa-solid fa-gears" },
  };

  tabGroups = { primary: "chat" };
  expanded = true;

  get #tabs() {
    return Object.entries(this.constructor.TABS).filter(([, { gmOnly }]) => !gmOnly || game.user.isGM);
  }

  _markup() {
    const drawButton = ([name, { tooltip, icon }]) =>
      html`<button
        type="button"
        class="ui-control icon ${icon}"
        role="tab"
        data-action="tab"
        data-group="primary"
        data-tab="${name}"
        aria-selected="${String(name === this.tabGroups.primary)}"
        data-tooltip
        aria-label="${i18n.localize(tooltip)}"
      ></button>`;
    return html`<div id="sidebar-tabs" class="tabs">
        <div role="tablist" aria-orientation="vertical" aria-label="Sidebar">
          ${this.#tabs.map(drawButton)}
        </div>
        <button
          type="button"
          class="ui-control icon fa-solid fa-caret-right"
          data-action="toggleState"
          data-tooltip
          aria-label="Collapse or expand the sidebar"
        ></button>
      </div>
      <div id="sidebar-content" class="expanded">
        ${this.#tabs.map(([name]) => html`<template id="${name}"></template>`)}
      </div>`;
  }

  async _onRender() {
    const renders = this.#tabs.map(async ([name]) =>
      (ui[name] ?? fail(`CONFIG.ui.${name} is missing.`)).render({ force: true }),
    );
    // One broken tab does not stop the game from loading.
    await Promise.all(renders.map((render) => render.catch(console.error)));
  }

  _onClickTab(event, tab) {
    event.preventDefault();
    // A tab's own navigation bubbles up to here too.
    if (!event.target.closest("#sidebar-tabs")) return;
    if (event.button === 2) ui[tab].renderPopout();
    else ui[tab].activate();
  }

  changeTab(tab, group) {
    const prior = this.tabGroups.primary;
    if (tab === prior) return;
    super.changeTab(tab, group);
    ui[prior]._onDeactivate();
    ui[tab]._onActivate();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  expand() {
    this.toggleExpanded(true);
  }
  collapse() {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded) {
    this.expanded = this.element.querySelector("#sidebar-content").classList.toggle("expanded", expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  #popout = null;

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    const { tabName } = this.constructor;
    const classes = [...options.classes, `${tabName}-sidebar`];
    if (!options.window.frame) return { ...options, id: tabName, classes };
    return {
      ...options,
      id: `${tabName}-popout`,
      classes: [...classes.filter((name) => name !== "tab"), "sidebar-popout"],
    };
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }
  get popout() {
    return this.#popout?.element ? this.#popout : null;
  }

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  async _renderFrame(options) {
    const element = await super._renderFrame(options);
    if (this.isPopout) return element;
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    Object.assign(element, {
      role: "tabpanel",
      ariaLabel: i18n.localize(ui.sidebar.constructor.TABS[this.tabName].tooltip),
    });
    element.classList.toggle("active", this.active);
    return element;
  }

  async render(...args) {
    await Promise.all([super.render(...args), this.popout?.render(...args)]);
    return this;
  }

  activate() {
    if (this.isPopout) return this.bringToFront();
    ui.sidebar.changeTab(this.tabName, "primary");
    ui.sidebar.expand();
  }

  /** The pop-out is a second instance of the class. */
  renderPopout() {
    if (this.isPopout) return this.render({ force: true });
    this.#popout ??= new this.constructor({ window: { frame: true, positioned: true } });
    return this.#popout.render({ force: true });
  }

  _onActivate() {}
  _onDeactivate() {}
}
