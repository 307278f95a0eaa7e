import { template } from "../../../constants.js";
import { challengeEngine } from "../../../core/challenge/engine.js";
import { reportError } from "../../../text.js";
import { worldRules } from "../../settings.js";
import { enrich, explainUnreadable, readTrial, type TrialDocument } from "../../trial/document.js";
import {
  type ChallengeDraft,
  draftOf,
  savePrepared,
  saveStarted,
  startChallenge,
  startPage,
} from "../pages.js";
import { startedChallenge } from "../views.js";
import { Designer, DESIGNER_OPTIONS, DESIGNER_PARTS, type DesignerWindow } from "./designer.js";

const { JournalEntryPageHandlebarsSheet } = foundry.applications.sheets.journal;
type PageSheet = foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet;

const READING_PARTS = { content: { template: template("challenge/page"), root: true } };

export class ChallengeSheet extends JournalEntryPageHandlebarsSheet implements DesignerWindow {
  static override DEFAULT_OPTIONS = DESIGNER_OPTIONS;

  // The typings lack these three. dnd5e's module/applications/journal/ sheets use them on both versions.
  static EDIT_PARTS = DESIGNER_PARTS;
  static VIEW_PARTS = READING_PARTS;
  declare readonly isView: boolean;

  /** Null for a reader: a player, the journal's own view, or anyone when the data cannot be read. */
  designer: Designer | null = null;

  get #page(): TrialDocument {
    return this.document as unknown as TrialDocument;
  }

  get #isStarted(): boolean {
    return startedChallenge(this.#page) !== null;
  }

  async finish(draft: ChallengeDraft, intent: "start" | "save"): Promise<boolean> {
    if (this.#isStarted) return saveStarted(this.#page, draft, this.designer?.kept ?? draft);
    await savePrepared(this.#page, draft);
    return intent === "save" || startChallenge(draft);
  }

  override async close(options?: object): Promise<this> {
    return !this.rendered || !this.designer || (await this.designer.mayDiscard())
      ? super.close(options)
      : this;
  }

  /** The first step of a render, before Foundry asks which parts there are. */
  protected override _configureRenderOptions(
    ...args: Parameters<PageSheet["_configureRenderOptions"]>
  ): void {
    const page = this.#page;
    const isDesigning =
      game.user.isGM && this.isEditable && !this.isView && readTrial(challengeEngine, page).ok;
    const draft = isDesigning && !this.designer ? draftOf(page) : null;
    if (draft) this.designer = new Designer(this, draft, startedChallenge(page)?.state.rules ?? worldRules());
    super._configureRenderOptions(...args);
  }

  protected override _configureRenderParts(): typeof DESIGNER_PARTS | typeof READING_PARTS {
    return foundry.utils.deepClone(this.designer ? DESIGNER_PARTS : READING_PARTS);
  }

  protected override async _prepareContext(
    ...args: Parameters<PageSheet["_prepareContext"]>
  ): ReturnType<PageSheet["_prepareContext"]> {
    const context = await super._prepareContext(...args);
    if (!this.designer) return { ...context, ...(await this.#readingContext()) };
    const buttons = { canStart: !this.#isStarted, saveLabel: "TRIALS.Action.save" };
    return { ...context, ...(await this.designer.context()), ...buttons };
  }

  protected override async _onRender(...args: Parameters<PageSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.designer?.attach();
    // A page that is being read lies inside its journal's window, whose actions are not ours.
    this.element
      .querySelector("[data-start]")
      ?.addEventListener("click", () => startPage(this.#page).catch(reportError));
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    this.designer?.preview(event);
  }

  protected override _onClose(...args: Parameters<PageSheet["_onClose"]>): void {
    super._onClose(...args);
    this.designer = null;
  }

  async #readingContext(): Promise<object> {
    const { name, system } = this.#page;
    const page = { name, description: await enrich(system.description.value) };
    if (!game.user.isGM) return page;
    const opened = readTrial(challengeEngine, this.#page);
    return {
      ...page,
      canStart: opened.ok && !this.#isStarted,
      gmNotes: await enrich(system.description.gm),
      goal: opened.ok ? opened.value.definition.goal : "",
      unreadable: opened.ok ? "" : explainUnreadable(opened),
    };
  }
}
