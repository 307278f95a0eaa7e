// What a world needs of route boards before it has any. The rest is in feature.ts, which loads with the first.
import { MODULE_ID, template } from "../../constants.js";
import { reportError } from "../../text.js";
import { forEachTarget, registerOutcome } from "../outcomes/registry.js";
import { registerAction } from "../trial/actions.js";
import { enrich, type TrialDocument } from "../trial/document.js";
import { registerLazily } from "../trial/lazy.js";
import type * as Code from "./feature.js";
import { ROUTE_TYPE, routeIn, RouteModel, routePages } from "./model.js";

const { JournalEntryPageHandlebarsSheet } = foundry.applications.sheets.journal;
type PageSheet = foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet;

const PARTS = { content: { template: template("route/page"), root: true } };

let loaded: () => Promise<typeof Code>;

/** A board is played and edited in windows of its own, which its page leads to. */
class RouteSheet extends JournalEntryPageHandlebarsSheet {
  get #page(): TrialDocument {
    return this.document as unknown as TrialDocument;
  }

  protected override _configureRenderParts(): typeof PARTS {
    return foundry.utils.deepClone(PARTS);
  }

  protected override async _prepareContext(
    ...args: Parameters<PageSheet["_prepareContext"]>
  ): ReturnType<PageSheet["_prepareContext"]> {
    const { name, system } = this.#page;
    const secrets = game.user.isGM && {
      gmNotes: await enrich(system.description.gm),
      isStarted: system.state !== "",
    };
    return {
      ...(await super._prepareContext(...args)),
      ...{ name, secrets, description: await enrich(system.description.value) },
    };
  }

  protected override async _onRender(...args: Parameters<PageSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-route]")) {
      const action = button.dataset.route as "startPage" | "editPage";
      // Foundry disables the controls of a page in a locked compendium, and these only read it.
      button.disabled = false;
      button.onclick = () =>
        loaded()
          .then((code) => code[action](this.#page).then(() => undefined))
          .catch(reportError);
    }
  }
}

export function registerRoutes(): void {
  CONFIG.JournalEntryPage.dataModels[ROUTE_TYPE] = RouteModel;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntryPage, MODULE_ID, RouteSheet, {
    types: [ROUTE_TYPE],
    makeDefault: true,
    label: "TRIALS.Route.sheet",
  });

  loaded = registerLazily({
    sidebarTools: [{ action: "newBoard", label: "TRIALS.Route.new", icon: "fa-solid fa-mountain" }],
    isNeeded: () => routePages().length > 0,
    load: () => import("./feature.js"),
  });
  registerAction("newBoard", async () => (await loaded()).editPage());
  registerOutcome("route", {
    targeting: { accept: routeIn },
    run: (_outcome, { targets }) =>
      forEachTarget(targets, async (page) => ((await (await loaded()).startPage(page)) ? [] : null)),
  });
}
