import { template } from "../../../constants.js";
import { enrich, type TrialDocument } from "../../trial/document.js";

const { JournalEntryPageHandlebarsSheet } = foundry.applications.sheets.journal;
type PageSheet = foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet;

const PARTS = { content: { template: template("hazard/page"), root: true } };

/** A hazard without a map is played and edited from the sidebar. Its page only says what it is. */
export class HazardPageSheet extends JournalEntryPageHandlebarsSheet {
  protected override _configureRenderParts(): typeof PARTS {
    return foundry.utils.deepClone(PARTS);
  }

  protected override async _prepareContext(
    ...args: Parameters<PageSheet["_prepareContext"]>
  ): ReturnType<PageSheet["_prepareContext"]> {
    const { name, system } = this.document as unknown as TrialDocument;
    const page = { name, description: await enrich(system.description.value), isGm: game.user.isGM };
    return { ...(await super._prepareContext(...args)), ...page };
  }
}
