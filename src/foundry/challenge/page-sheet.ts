import { challengeEngine } from "../../core/challenge/engine.js";
import { template } from "../../constants.js";
import { worldRules } from "../settings.js";
import { enrich, explainUnreadable, readTrial, type TrialDocument } from "../trial/document.js";
import { ChallengeForm, FORM_PARTS } from "./form.js";
import { FORM_OPTIONS, type FormWindow, preview } from "./form-window.js";
import { type Draft, draftOf, savePrepared, saveStarted, startChallenge } from "./pages.js";

const { JournalEntryPageHandlebarsSheet } = foundry.applications.sheets.journal;
type PageSheet = foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet;

const READING_PARTS = { content: { template: template("challenge/page"), root: true } };

export class ChallengeSheet extends JournalEntryPageHandlebarsSheet implements FormWindow {
  static override DEFAULT_OPTIONS = FORM_OPTIONS;

  // The typings lack these three. dnd5e's module/applications/journal/ sheets use them on both versions.
  static EDIT_PARTS = FORM_PARTS;
  static VIEW_PARTS = READING_PARTS;
  declare readonly isView: boolean;

  /** Null for a reader: a player, the journal's own view, or anyone when the data cannot be read. */
  editor: ChallengeForm | null = null;

  get #page(): TrialDocument {
    return this.document as unknown as TrialDocument;
  }

  get #isStarted(): boolean {
    const opened = readTrial(challengeEngine, this.#page);
    return opened.ok && opened.value.state !== null;
  }

  async finish(draft: Draft, intent: "start" | "save"): Promise<boolean> {
    if (this.#isStarted) return saveStarted(this.#page, draft);
    await savePrepared(this.#page, draft);
    return intent === "save" || startChallenge(draft);
  }

  /** The first step of a render, before Foundry asks which parts there are. */
  protected override _configureRenderOptions(
    ...args: Parameters<PageSheet["_configureRenderOptions"]>
  ): void {
    const opened = readTrial(challengeEngine, this.#page);
    if (opened.ok && game.user.isGM && this.isEditable && !this.isView) {
      const { definition, state } = opened.value;
      this.editor ??= new ChallengeForm(draftOf(this.#page, definition), state?.rules ?? worldRules());
    }
    super._configureRenderOptions(...args);
  }

  protected override _configureRenderParts(): typeof FORM_PARTS | typeof READING_PARTS {
    return foundry.utils.deepClone(this.editor ? FORM_PARTS : READING_PARTS);
  }

  protected override async _prepareContext(
    ...args: Parameters<PageSheet["_prepareContext"]>
  ): ReturnType<PageSheet["_prepareContext"]> {
    const context = await super._prepareContext(...args);
    if (!this.editor) return { ...context, ...(await this.#readingContext()) };
    const buttons = { canStart: !this.#isStarted, saveLabel: "TRIALS.Action.save" };
    return { ...context, ...(await this.editor.context()), ...buttons };
  }

  protected override async _onRender(...args: Parameters<PageSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.editor?.attach(this.element as HTMLFormElement);
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    preview(this, event);
  }

  protected override _onClose(...args: Parameters<PageSheet["_onClose"]>): void {
    super._onClose(...args);
    this.editor = null;
  }

  async #readingContext(): Promise<object> {
    const { name, system } = this.#page;
    const page = { name, description: await enrich(system.description.value) };
    if (!game.user.isGM) return page;
    const opened = readTrial(challengeEngine, this.#page);
    return {
      ...page,
      gmNotes: await enrich(system.description.gm),
      goal: opened.ok ? opened.value.definition.goal : "",
      unreadable: opened.ok ? "" : explainUnreadable(opened),
    };
  }
}
