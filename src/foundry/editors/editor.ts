import type { TargetKind } from "../../core/links/fields.js";
import { check, type Problem, type Schema } from "../../core/schema.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize, notify, reportError } from "../../text.js";
import { readFields, showProblems, valuesOf } from "../forms/reading.js";
import { bringIntoView } from "../map/highlight.js";
import type { Description, Draft } from "../trial/document.js";
import { outlinesAt } from "./highlighting.js";
import { chooseTarget } from "./picker.js";
import { listAround, moveFolds, RowFocus } from "./row-focus.js";
import { uuidsListedAround } from "./target-list.js";
import { pickTarget, targetDroppedIn } from "./targets.js";

interface EditorWindow<Definition> {
  /** Called when rows have come or gone. */
  render(): unknown;
  /** Adds what the form holds outside its fields. */
  readMore?(typed: Definition, form: HTMLFormElement, before: Definition): void;
  /** The definition that the form's paths lead into, where it shows more than the draft holds. */
  shown?(definition: Definition): Definition;
  /** The edited definition, with whatever follows from the edit. */
  follow?(before: Definition, edited: Definition): Definition;
  /** Takes out what goes with a row of the list at this path. */
  beforeRemoving?(typed: Definition, path: string, index: number): void;
}

function withOwnId<Row extends object>(row: Row): Row {
  return "id" in row ? { ...row, id: foundry.utils.randomID() } : row;
}

/** The menu at the end of a typed field writes in that field. */
function fillFromMenu(menu: Element): void {
  if (!menu.matches(".tnt-combo > select")) return;
  const { dataset } = (menu as HTMLSelectElement).selectedOptions[0] ?? {};
  (menu.previousElementSibling as HTMLInputElement).value = dataset?.text ?? "";
  (menu as HTMLSelectElement).selectedIndex = 0;
}

/**
 * Keeps a draft in step with a form, and works the form's lists. The draft is always valid:
 * what is refused stays in the form, with its problem beside it.
 *
 * In a template, `data-list` gives a list's path. Inside it go the buttons of `rowActions`, and a select with
 * `data-add-kind` adds a row of that kind. `data-targets` marks a list of an outcome's targets, which takes drops.
 */
export class Editor<Definition> {
  draft: Draft<Definition>;
  readonly #schema: Schema<Definition>;
  readonly #window: EditorWindow<Definition>;
  readonly #rowFocus = new RowFocus();
  protected form: HTMLFormElement | undefined;
  /** While this is in the form, the form has rows that are no longer the draft's. */
  #oldControl: Element | null | undefined;

  constructor(draft: Draft<Definition>, schema: Schema<Definition>, owner: EditorWindow<Definition>) {
    this.draft = draft;
    this.#schema = schema;
    this.#window = owner;
  }

  /** Call after each render. */
  attach(form: HTMLFormElement): void {
    this.#rowFocus.restore(form);
    if (form === this.form) return;
    this.form = form;
    // The browser's own check would stop at a field that is folded away, and say nothing.
    form.noValidate = true;
    form.addEventListener("change", (event) => this.#onChange(event), { capture: true });
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", (event) => this.#onDrop(event).catch(reportError));
  }

  /** As `read`, for while the GM is still typing: what is not valid yet is passed over in silence. */
  peek(): boolean {
    return this.form !== undefined && (this.#oldControl?.isConnected || this.#take(this.form).length === 0);
  }

  /** Takes in what was typed, and any other changes. False, with the problems shown, if it is not valid. */
  read(change?: (typed: Definition) => unknown): boolean {
    if (!this.form) return false;
    const problems = this.#take(this.form, change);
    showProblems(this.form, problems);
    return problems.length === 0;
  }

  #take(form: HTMLFormElement, change?: (typed: Definition) => unknown): Problem[] {
    const { name, system } = valuesOf<{ name: string; system: { description: Description } }>(form);
    const before = this.draft.definition;
    const shown = (this.#window.shown?.(before) ?? before) as object;
    const typed = (
      this.#oldControl?.isConnected ? structuredClone(shown) : readFields(form, shown)
    ) as Definition;
    this.#window.readMore?.(typed, form, before);
    change?.(typed);

    const checked = check(this.#schema, typed);
    const nameless = name.trim() ? [] : [{ path: "name", message: "" }];
    if (!checked.ok) return [...checked.problems, ...nameless];
    if (nameless.length === 0)
      this.draft = {
        ...this.draft,
        name: name.trim(),
        description: system.description,
        definition: this.#window.follow?.(before, checked.value) ?? checked.value,
      };
    return nameless;
  }

  /** For a change that may add or remove rows. False, with the problems shown, if it is not valid. */
  edit(change: (typed: Definition) => unknown): boolean {
    const isEdited = this.read(change);
    if (isEdited) this.#redraw();
    return isEdited;
  }

  /** Call `read` first, or what has been typed since is lost. */
  replace(definition: Definition): void {
    this.draft = { ...this.draft, definition };
    this.#redraw();
  }

  /** The fields that are in the form now will not be read again. */
  awaitRedraw(): void {
    this.#oldControl = this.form?.querySelector("[data-input]");
  }

  #redraw(): void {
    this.awaitRedraw();
    this.#window.render();
  }

  #editList(from: Element, edit: (rows: unknown[], typed: Definition) => unknown): boolean {
    const path = listAround(from).path;
    return this.edit((typed) => edit(foundry.utils.getProperty(typed as object, path) as unknown[], typed));
  }

  addRow(button: HTMLElement, row: { id?: string }): void {
    let index = 0;
    if (this.#editList(button, (rows) => (index = rows.push(withOwnId(row)) - 1)))
      this.#rowFocus.toRow(button, index);
  }

  removeRow(button: HTMLElement, index: number): void {
    const { path } = listAround(button);
    const remove = (rows: unknown[], typed: Definition): void => {
      this.#window.beforeRemoving?.(typed, path, index);
      rows.splice(index, 1);
    };
    if (this.#editList(button, remove))
      moveFolds(button, (at) => (at === index ? -1 : at - Number(at > index)));
  }

  /** It changes places with the row that is `by` below it. */
  moveRow(button: HTMLElement, index: number, by: number): void {
    const to = index + by;
    if (!this.#editList(button, (rows) => rows.splice(to, 0, ...rows.splice(index, 1)))) return;
    moveFolds(button, (at) => (at === index ? to : at === to ? index : at));
    this.#rowFocus.toButton(button, to);
  }

  /** The copy goes last, where it comes between no row and the one that follows from it. */
  copyRow(button: HTMLElement, index: number): void {
    let last = 0;
    const copy = (rows: { name?: string }[]): void => {
      const row = structuredClone(rows[index] ?? {});
      while (row.name && rows.some(({ name }) => name === row.name))
        row.name = localize("TRIALS.Form.copyOf", { name: row.name });
      last = rows.push(withOwnId(row)) - 1;
    };
    if (this.#editList(button, (rows) => copy(rows as object[]))) this.#rowFocus.toRow(button, last);
  }

  async pickTarget(button: HTMLElement, kind: string): Promise<void> {
    const picked = this.form && (await pickTarget(kind, this.form));
    if (picked) this.#addTarget(button, picked);
  }

  async chooseTarget(button: HTMLElement, kind: TargetKind): Promise<void> {
    if (!this.form) return;
    const { path } = listAround(button);
    const chosen = await chooseTarget(kind, { asker: this.form, taken: uuidsListedAround(button) });
    if (!chosen) return;
    // The form may have been redrawn meanwhile, and its rows moved.
    const list = this.form.querySelector(`[data-list="${CSS.escape(path)}"][data-targets="${kind}"]`);
    if (list) this.#addTarget(list, chosen);
    else notify("warn", localize("TRIALS.Picker.listGone", { name: chosen.name }));
  }

  showTarget(uuid: string): void {
    if (this.form) bringIntoView(outlinesAt(uuid), this.form);
  }

  /** Only creatures and treasure count twice. */
  #addTarget(from: Element, target: Target): void {
    const repeats = from.closest("[data-targets=summon], [data-targets=treasure]") !== null;
    if (repeats || !uuidsListedAround(from).includes(target.uuid))
      this.#editList(from, (rows) => rows.push(target));
  }

  #onChange(event: Event): void {
    fillFromMenu(event.target as Element);
    const select = (event.target as Element).closest<HTMLSelectElement>("select[data-add-kind]");
    if (!select?.value) return;
    // It is a menu, not a field.
    event.stopPropagation();
    const kind = select.value;
    select.value = "";
    this.#editList(select, (rows) => rows.push({ kind }));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const list = (event.target as Element).closest<HTMLElement>("[data-targets]");
    if (!list) return;
    event.preventDefault();
    const dropped = await targetDroppedIn(event, list.dataset.targets ?? "");
    if (dropped) this.#addTarget(list, dropped);
  }
}
