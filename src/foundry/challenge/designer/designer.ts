import { template } from "../../../constants.js";
import type { ChallengeDefinition } from "../../../core/challenge/definition.js";
import type { WrittenOut } from "../../../core/challenge/editing/presets.js";
import type { Phase } from "../../../core/challenge/fields/phase.js";
import { setupFor } from "../../../core/challenge/setup.js";
import type { Rules } from "../../../core/rulesets/index.js";
import { refuse } from "../../../core/trial/refusals.js";
import { localize, notify, notifyRefusal, reportError } from "../../../text.js";
import { fillFold, fillOpenFolds, keepBodies } from "../../editors/lazy-folds.js";
import { keepRowHeights } from "../../editors/long-lists.js";
import { relabel } from "../../editors/relabel.js";
import { confirm } from "../../forms/dialogs.js";
import { BUTTONS_PART, type EditorContext, type Intent, PageEditor } from "../../pages/page-editor.js";
import { worldRules } from "../../settings.js";
import type { TrialDocument } from "../../trial/document.js";
import { windowActions } from "../../ui/actions.js";
import type { Parts } from "../../ui/view-state.js";
import { withWorldParty } from "../roster.js";
import { startedChallenge } from "../views.js";
import { showTargets } from "./approaches.js";
import { type BalanceProposal, proposalFor } from "./balancing.js";
import { faultsIn, markFaults, revealFault } from "./faults.js";
import { type DesignerFields, designerFields } from "./fields.js";
import { asShown, candidatesFor, FORM, inFormat } from "./form.js";
import { type Design, TALLY_TRACKS } from "./names.js";
import { previewKey, previewOf } from "./preview.js";
import { PhaseRoller } from "./rolling.js";

const TYPING_PAUSE_MS = 120;
/** A change to one of these may add or remove fields. */
const RESHAPING = "select, multi-select, [data-path][type=checkbox]";

export class Designer extends PageEditor<ChallengeDefinition> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt-designer"],
    position: { width: 880, height: 760 },
    window: { title: "TRIALS.Challenge.new", icon: "fa-solid fa-flag-checkered" },
    actions: windowActions<Designer>({
      proposeBalance: (app) => app.#proposeBalance(),
      applyBalance: (app) => app.#applyBalance(),
      rollObstacles: (app) => app.#rollObstacles(),
      rerollPhase: (app, { index }) => app.#reroll(Number(index)),
      rollComplication: (app) => app.#edit((typed) => app.#roller.addComplication(typed)),
      addTallyTracks: (app) => app.#edit(addTallyTracks),
      showFault: (app, { at = "" }) => revealFault(app.element, at),
    }),
  };

  static PARTS = {
    fields: { template: template("challenge/designer/form"), scrollable: [""] },
    preview: { template: template("challenge/designer/preview"), scrollable: [""] },
    buttons: BUTTONS_PART,
  };

  readonly #roller = new PhaseRoller();
  #targetPercent = 70;
  /** It holds only for the definition that it was worked out from. */
  #proposal: (BalanceProposal & { from: string }) | undefined;
  /** The key of what the side column shows. */
  #previewed = "";
  /** The definition that the fields were drawn from. */
  #drawnFrom = "";
  #drawnFields: DesignerFields | undefined;

  constructor(page?: TrialDocument) {
    super(FORM, page);
  }

  get #running(): ReturnType<typeof startedChallenge> | undefined {
    return this.page && startedChallenge(this.page);
  }

  get #rules(): Rules {
    return this.#running?.state.rules ?? worldRules();
  }

  get #design(): Design {
    const { definition } = this.editor.draft;
    return { written: asShown(definition), setup: setupFor(withWorldParty(definition), this.#rules) };
  }

  get #previewKey(): string {
    const { definition } = this.editor.draft;
    return previewKey(definition, faultsIn(asShown(definition)));
  }

  get #fields(): DesignerFields {
    return designerFields(this.#design, this.#rules, this.#roller.roll);
  }

  protected override context(parts: string[]): EditorContext {
    const { definition } = this.editor.draft;
    const hasFields = parts.includes("fields");
    this.#previewed = this.#previewKey;
    if (hasFields) [this.#drawnFrom, this.#drawnFields] = [JSON.stringify(definition), this.#fields];
    const proposal = this.#proposal?.from === this.#previewed ? this.#proposal : undefined;
    return {
      ...(this.page && { readyMade: [] }),
      ...(hasFields && { candidates: candidatesFor(definition), ...this.#drawnFields }),
      ...previewOf(definition, this.#rules, faultsIn(asShown(definition))),
      targetPercent: this.#targetPercent,
      proposal: proposal?.text,
      canApply: Boolean(proposal?.changes),
    };
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: never): void {
    if (parts.fields) {
      keepBodies(parts.fields, this.#drawnFields, this.id);
      fillOpenFolds(parts.fields, content);
      keepRowHeights(parts.fields, content);
    }
    super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    const afterTyping = (): unknown => this.rendered && this.editor.peek() && this.#preview();
    this.element.addEventListener("input", foundry.utils.debounce(afterTyping, TYPING_PAUSE_MS));
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && (target as Element).matches("[data-target-percent]"))
        this.#proposeBalance().catch(reportError);
    });
    this.element.addEventListener(
      "toggle",
      ({ target }) => this.#onToggle(target as HTMLDetailsElement),
      true,
    );
  }

  protected override async _onRender(context: EditorContext): Promise<void> {
    await super._onRender(context);
    this.#annotate();
  }

  /** These lie among the fields, which are not redrawn while the GM types. */
  #annotate(): void {
    const design = this.#design;
    showTargets(this.element, design);
    markFaults(this.element, faultsIn(design.written));
  }

  #onToggle(fold: HTMLDetailsElement): void {
    if (!fold.isConnected) return;
    const isFilled = fold.open && fillFold(fold);
    if (isFilled && JSON.stringify(this.editor.draft.definition) !== this.#drawnFrom)
      relabel(this.element, this.#fields);
    this.#annotate();
  }

  protected override onChange(control: HTMLInputElement): void {
    const { roll, path } = control.dataset;
    if (roll)
      return void Object.assign(this.#roller.roll, { [roll]: Number(control.value) || control.value });
    if (path === "format") return void this.#changeFormat(control).catch(reportError);
    if (control.matches("[data-target-percent]") || !this.editor.read()) return;
    if (control.matches(RESHAPING)) return void this.render().catch(reportError);
    // A typed field changes as the pointer goes down elsewhere. Redrawing that button would swallow its click.
    relabel(this.element, this.#fields);
    this.#preview();
  }

  protected override isReady(intent: Intent): boolean {
    const { written, setup } = this.#design;
    if (intent === "start" && setup.definition.participants.length === 0) {
      notifyRefusal(refuse("noParticipants"));
      return false;
    }
    // What is saved to one in play is played at once.
    const [fault] = intent === "start" || this.#running ? faultsIn(written) : [];
    if (!fault) return true;
    notify("warn", localize("TRIALS.Design.unplayable", { fault: fault.message }));
    revealFault(this.element, fault.path);
    return false;
  }

  #preview(): void {
    if (this.#previewKey !== this.#previewed) this.render({ parts: ["preview"] }).catch(reportError);
  }

  async #changeFormat(select: HTMLInputElement): Promise<void> {
    const format = select.value as ChallengeDefinition["format"];
    // The fields are still those of the old format, and must be read as such.
    select.value = this.editor.draft.definition.format;
    const changed = this.editor.read() && (await inFormat(() => this.editor.draft.definition, format));
    if (changed && this.rendered) this.editor.replace(changed);
  }

  #edit(change: (typed: WrittenOut) => void): void {
    this.editor.edit((typed) => change(typed as WrittenOut));
  }

  async #mayRollOver(isReplaced: (phase: Phase, index: number) => boolean): Promise<boolean> {
    if (!this.editor.read()) return false;
    const { written } = this.#design;
    const own = written.phases
      .filter(isReplaced)
      .filter((phase) => !this.#roller.isUntouched(written, phase));
    return own.length === 0 || confirm("TRIALS.Design.rollOver", localize("TRIALS.Design.confirmRollOver"));
  }

  async #rollObstacles(): Promise<void> {
    if (await this.#mayRollOver(({ side }) => !side))
      this.#edit((typed) => this.#roller.rollObstacles(typed));
  }

  async #reroll(index: number): Promise<void> {
    if (await this.#mayRollOver((_phase, at) => at === index))
      this.#edit((typed) => this.#roller.reroll(typed, index));
  }

  async #proposeBalance(): Promise<void> {
    const target = Number(this.element.querySelector<HTMLInputElement>("[data-target-percent]")?.value);
    if (!(target >= 1 && target <= 99))
      return notify("warn", localize("TRIALS.Form.wholeNumber", { min: 1, max: 99 }));
    if (!this.editor.read()) return;
    const from = this.#previewKey;
    const definition = withWorldParty(this.editor.draft.definition);
    this.#targetPercent = target;
    this.#proposal = { ...proposalFor(definition, this.#rules, target / 100), from };
    await this.render({ parts: ["preview"] });
  }

  #applyBalance(): void {
    const changes = this.#proposal?.changes;
    if (!changes || !this.editor.read()) return;
    this.#proposal = undefined;
    // Its limits are the definition's own, and not those that the form shows for a preset.
    this.editor.replace({ ...this.editor.draft.definition, ...changes });
  }
}

function addTallyTracks({ tracks }: { tracks: { id: string }[] }): void {
  tracks.push(...TALLY_TRACKS.filter((id) => !tracks.some((track) => track.id === id)).map((id) => ({ id })));
}
