// The window in which a GM writes a trial that lives on a page. Nothing is stored until she saves or starts it.
import { template } from "../../constants.js";
import type { Schema } from "../../core/schema.js";
import { editsBetween, isSame, rebased, withEdits } from "../../core/trial/edits.js";
import { byLabel, type Choice, localize, notify, reportError } from "../../text.js";
import { Editor } from "../editors/editor.js";
import { rowActions } from "../editors/row-actions.js";
import { confirm } from "../forms/dialogs.js";
import { PendingClick } from "../forms/pending-click.js";
import { showSidebar } from "../sidebar/tab.js";
import { type Draft, enrich, storedDraft, type TrialDocument } from "../trial/document.js";
import { addPage } from "../trial/journals.js";
import { windowActions } from "../ui/actions.js";
import { withTemplates } from "../ui/templates.js";
import { hasStarted, pageData, type PageTrial, readDraft } from "./page-trial.js";
import { editsOf, type Inseparable, saveEdits } from "./saving.js";
import { idleCopiesOf, startDraft, startPage, updateCopy } from "./starting.js";

const { ApplicationV2 } = foundry.applications.api;
type Application = foundry.applications.api.ApplicationV2;
type RenderOptions = Parameters<Application["_prepareContext"]>[0] & { parts?: string[] };
export type EditorContext = Awaited<ReturnType<Application["_prepareContext"]>> & Record<string, unknown>;

export type Intent = "save" | "start";

/** Every editor lists this among its parts, as `buttons`. */
export const BUTTONS_PART = { template: template("pages/editor-buttons") };

export interface EditorForm<Definition, Fields> {
  trial: PageTrial<Definition>;
  newDraft(): Draft<Definition>;
  schema: Schema<Fields>;
  fieldsOf(definition: Definition): Fields;
  /** The result need not be valid: see `isReady`. */
  definitionOf(fields: Fields, page?: TrialDocument): Definition;
  /** Adds what the form holds outside its fields. */
  readMore?(typed: Fields, form: HTMLFormElement, before: Fields): void;
  /** As an `Editor` takes them. */
  shown?(fields: Fields): Fields;
  follow?(before: Fields, edited: Fields): Fields;
  inseparable?: Inseparable;
  /** A language key, for one of which only a part can be edited in play. */
  noticeInPlay?: string;
  /** The id of a compendium to offer in a select with `data-ready-made`. */
  readyMade?: string;
  /** Whether Start also lists a new one among those prepared. */
  savesOnStart: "always" | "ifChanged" | "never";
}

/** Each with its first render. */
const editors = new Map<PageEditor, Promise<unknown>>();

export abstract class PageEditor<Definition = unknown, Fields = Definition> extends withTemplates(
  ApplicationV2,
) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["tnt"],
    window: { resizable: true },
    // Enter submits a form, and so does saving its rich text. Neither may start a half-written trial.
    form: { handler: async (): Promise<void> => undefined, closeOnSubmit: false },
    actions: {
      ...rowActions<PageEditor>((app) => app.editor),
      ...windowActions<PageEditor>({
        saveDraft: (app) => app.#finish("save"),
        startDraft: (app) => app.#finish("start"),
      }),
    },
  };

  static followPages(): void {
    for (const editor of editors.keys()) editor.#follow().catch(reportError);
  }

  /** Does what Save does in the editor of this id. Undefined if that is closed, or has told the GM why it cannot. */
  static async saveOpen(id: string): Promise<TrialDocument | undefined> {
    const editor = [...editors.keys()].find((one) => one.id === id);
    return editor && (await editor.#finish("save")) ? editor.page : undefined;
  }

  /** A page has one editor, which comes to the front as it is. So does a new one that nothing has been written in. */
  static async open(this: new (page?: TrialDocument) => PageEditor, page?: TrialDocument): Promise<void> {
    const isIt = (one: PageEditor): boolean =>
      one instanceof this && one.page?.uuid === page?.uuid && (page !== undefined || !one.hasChanges);
    const editor = [...editors.keys()].find(isIt) ?? new this(page);
    if (!editors.has(editor)) editors.set(editor, editor.render({ force: true }));
    await editors.get(editor)?.catch((error: unknown) => {
      editors.delete(editor);
      throw error;
    });
    await editor.maximize();
    editor.bringToFront();
  }

  readonly trial: PageTrial<Definition>;
  /** Undefined until a new one is saved. */
  page: TrialDocument | undefined;
  protected readonly editor: Editor<Fields>;
  protected readonly pendingClick = new PendingClick();
  readonly #form: EditorForm<Definition, Fields>;
  /** The page as the GM has seen it. */
  #seen: Draft<Definition>;
  /** The same as the form reads it, since a form puts things in its own order. Undefined until it is drawn. */
  #untouched: Draft<Definition> | undefined;
  #notice = "";
  /** What the buttons were last drawn from. */
  #drawn: unknown;
  #isFinishing = false;
  #closing: Promise<boolean> | undefined;

  protected constructor(form: EditorForm<Definition, Fields>, page?: TrialDocument) {
    super({});
    this.trial = form.trial;
    this.page = page;
    this.#form = form;
    this.#seen = (page && storedDraft(form.trial.engine, page)) ?? form.newDraft();
    this.editor = new Editor(this.#inFields(this.#seen), form.schema, {
      render: () => this.render(),
      readMore: form.readMore,
      shown: form.shown,
      follow: form.follow,
    });
  }

  /** What the feature's own parts draw. */
  protected abstract context(parts: string[]): Promise<EditorContext> | EditorContext;
  protected abstract onChange(control: HTMLInputElement): void;
  /** False, having told the GM why, if the draft cannot be used as it is. */
  protected abstract isReady(intent: Intent): Promise<boolean> | boolean;

  /** A ready-made one has been chosen. */
  protected async takeReadyMade(draft: Draft<Definition>): Promise<unknown> {
    return (await this.mayDiscard()) ? this.load(draft) : this.render();
  }

  override get title(): string {
    return this.page ? localize("TRIALS.Editor.title", { name: this.page.name }) : super.title;
  }

  #inFields(draft: Draft<Definition>): Draft<Fields> {
    return { ...draft, definition: this.#form.fieldsOf(draft.definition) };
  }

  get #draft(): Draft<Definition> {
    const { draft } = this.editor;
    return { ...draft, definition: this.#form.definitionOf(draft.definition, this.page) };
  }

  get #canStart(): boolean {
    return !(this.page && hasStarted(this.trial, this.page));
  }

  /** The part of a definition that the GM would be sorry to lose. */
  protected workIn(definition: Definition): unknown {
    return definition;
  }

  get hasChanges(): boolean {
    const work = (draft: Draft<Definition>): unknown => ({
      ...draft,
      definition: this.workIn(draft.definition),
    });
    return (
      this.#untouched !== undefined &&
      !(this.editor.peek() && isSame(work(this.#draft), work(this.#untouched)))
    );
  }

  /** Puts a draft in the form, as one that has no changes. */
  protected load(draft: Draft<Definition>): Promise<unknown> {
    this.#seen = draft;
    this.#untouched = undefined;
    this.#notice = "";
    this.editor.draft = this.#inFields(draft);
    this.editor.awaitRedraw();
    return this.render({ window: { title: this.title } });
  }

  protected async mayDiscard(): Promise<boolean> {
    return !this.hasChanges || confirm("TRIALS.Editor.discard", localize("TRIALS.Editor.confirmDiscard"));
  }

  override async close(options?: Parameters<Application["close"]>[0]): Promise<this> {
    const mayClose = await (this.#closing ??= this.mayDiscard());
    this.#closing = undefined;
    return mayClose && editors.delete(this) ? super.close(options) : this;
  }

  protected override async _prepareContext({ parts = [] }: RenderOptions): Promise<EditorContext> {
    const isLater = !this.page && this.#form.savesOnStart === "never";
    const buttons = { notice: this.#notice, isLater, canStart: this.#canStart };
    if (parts.includes("buttons")) this.#drawn = [this.#notice, this.#canStart];
    if (isSame(parts, ["buttons"])) return buttons;
    const { name, description } = this.editor.draft;
    const isLoading = !this.#untouched && parts.includes("buttons");
    return {
      ...{ ...buttons, name, description, isLoading, rootId: this.id },
      enriched: { value: await enrich(description.value), gm: await enrich(description.gm) },
      readyMade: await readyMadeIn(this.#form.readyMade),
      ...(await this.context(parts)),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.pendingClick.watch(this.element);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    const control = event.target as HTMLInputElement;
    if (control.matches("[data-ready-made]")) this.#chooseReadyMade(control.value).catch(reportError);
    else this.onChange(control);
  }

  async #chooseReadyMade(id: string): Promise<void> {
    const entry = id ? await game.packs.get(this.#form.readyMade ?? "")?.getDocument(id) : null;
    const page = entry && this.trial.pages.within(entry);
    const draft = page && readDraft(this.trial, page);
    if (draft) await this.takeReadyMade(draft);
  }

  protected override async _onRender({ isLoading }: EditorContext): Promise<void> {
    this.editor.attach(this.element as HTMLFormElement);
    if (!isLoading) return;
    this.editor.peek();
    this.#untouched = this.#draft;
    this.#follow().catch(reportError);
  }

  /** With no changes of its own it shows the page as it now is. With some, it says what has become of the page. */
  async #follow(): Promise<void> {
    if (!this.page) return;
    await this.pendingClick.over;
    const page = (await fromUuid(this.page.uuid)) as TrialDocument | null;
    // A compendium may have forgotten the page, and read it anew.
    this.page = page ?? this.page;
    if (!this.#untouched || this.#isFinishing || !editors.has(this)) return;
    const stored = page && storedDraft(this.trial.engine, page);
    const isChanged = !stored || editsBetween(this.#seen, stored).length > 0;
    if (!page && !this.hasChanges) return void (await this.close());
    if (stored && isChanged && !this.hasChanges) return void (await this.load(stored));

    const inPlay = this.#canStart ? "" : (this.#form.noticeInPlay ?? "");
    const notice = noticeFor(page === null, isChanged) || inPlay;
    if (isSame([notice, this.#canStart], this.#drawn)) return;
    this.#notice = notice;
    await this.render({ parts: ["buttons"] });
  }

  async #finish(intent: Intent): Promise<boolean> {
    if (this.#isFinishing || !this.editor.read()) return false;
    this.#isFinishing = true;
    let isDone: boolean;
    try {
      isDone = (await this.isReady(intent)) && (await this.#saveAndStart(intent));
      // She may have gone on typing while it was on its way.
      if (isDone && !this.hasChanges) await this.close();
    } finally {
      this.#isFinishing = false;
    }
    await this.#follow();
    return isDone;
  }

  async #saveAndStart(intent: Intent): Promise<boolean> {
    const [draft, { savesOnStart }] = [this.#draft, this.#form];
    const own = this.page && isWritable(this.page) ? this.page : undefined;
    const isKept = savesOnStart === "always" || (savesOnStart === "ifChanged" && this.hasChanges);
    if (intent === "start" && !own && !isKept) {
      const isStarted = (await startDraft(this.trial, draft, this.page)) !== null;
      if (isStarted) this.#untouched = draft;
      return isStarted;
    }
    const page = await this.save(draft, own);
    return page !== null && (intent === "save" || (await startPage(this.trial, page)) !== null);
  }

  /** Gives the page that holds it, or null if it was not saved. */
  protected async save(draft: Draft<Definition>, own?: TrialDocument): Promise<TrialDocument | null> {
    const { inseparable } = this.#form;
    const edits = rebased(editsOf(this.#untouched ?? this.#seen, draft, inseparable), this.#seen);
    const saving = { form: this.element, inseparable, offersCopy: true };
    const copies = own ? idleCopiesOf(this.trial, own) : [];
    const saved = own ? await saveEdits(this.trial.engine, own, edits, saving) : "copy";
    if (saved === "unsaved") return null;
    await Promise.all(copies.map((copy) => updateCopy(this.trial, copy)));
    if (saved === "copy") {
      this.page = await this.saveAsNew(draft);
      if (own) notify("info", localize("TRIALS.Editor.savedAsNew", { name: draft.name }));
    }
    this.#seen = saved === "copy" ? draft : (withEdits(this.#seen, edits) as Draft<Definition>);
    this.#untouched = draft;
    showSidebar();
    return this.page ?? null;
  }

  protected saveAsNew(draft: Draft<Definition>): Promise<TrialDocument> {
    return addPage("prepared", { ...pageData(draft), type: this.trial.pages.id });
  }
}

function noticeFor(isDeleted: boolean, isChanged: boolean): string {
  if (isDeleted) return "TRIALS.Editor.deleted";
  return isChanged ? "TRIALS.Editor.changed" : "";
}

function isWritable({ pack }: TrialDocument): boolean {
  return !pack || !game.packs.get(pack)?.locked;
}

async function readyMadeIn(pack = ""): Promise<Choice[]> {
  const index = (await game.packs.get(pack)?.getIndex()) ?? [];
  return [...index].map(({ _id, name }) => ({ value: _id, label: name ?? "" })).sort(byLabel);
}
