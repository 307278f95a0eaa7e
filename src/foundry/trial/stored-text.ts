// Where a document keeps its trial's text. Foundry has no compare-and-swap, so a write that was held up can land after
// another tab has taken over. But it merges flags, so each term saves under its own key, and readers take the newest.
import * as v from "valibot";
import { deletionOf } from "../../compat.js";
import { MODULE_ID } from "../../constants.js";
import type { TrialText } from "../../core/trial/storage.js";

interface Holder {
  readonly system: TrialText;
  readonly _source?: { system: TrialText };
  readonly flags?: Record<string, unknown>;
}

/** Stands in `system.state` while the state is in a save. The first release reads it as a newer format. */
const SAVED = '{"formatVersion":2}';

const textOrBlank = v.fallback(v.string(), "");

const saveSchema = v.object({
  state: v.string(),
  /** Blank unless a command has changed it. */
  definition: textOrBlank,
  /** The document's `edit` at the time. */
  edit: textOrBlank,
  /** For endings.ts. Blank until the trial has ended. */
  ending: v.optional(v.string()),
});
type Save = v.InferOutput<typeof saveSchema>;

interface Flags {
  /** By term. */
  saves?: Record<string, unknown>;
  /** It changes when a sheet or a macro writes `system.definition`, which then replaces a command's. */
  edit?: string;
  /** Format 1 named the term that wrote last, and kept a copy of what a late write might replace. */
  written?: string;
  spares?: Record<string, unknown>;
}

function flagsOf({ flags }: Holder): Flags {
  return flags?.[MODULE_ID] ?? {};
}

/** As they are stored, before `showDefinition`. */
function fieldsOf(document: Holder): TrialText {
  return (document._source ?? document).system;
}

/** The term that wrote its text, if any did. */
export function savedBy(document: Holder): string | undefined {
  if (fieldsOf(document).state !== SAVED) return undefined;
  return Object.keys(flagsOf(document).saves ?? {})
    .sort()
    .at(-1);
}

const spareSchema = v.object({ ...saveSchema.entries, term: v.number() });

function parsed<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T[] {
  const result = v.safeParse(schema, data);
  return result.success ? [result.output] : [];
}

function newestSave(document: Holder): Save | undefined {
  const { saves, written = "", spares } = flagsOf(document);
  const term = savedBy(document);
  if (term) return parsed(saveSchema, saves?.[term])[0];
  return Object.values(spares ?? {})
    .flatMap((spare) => parsed(spareSchema, spare))
    .filter((spare) => spare.term > parseInt(written))
    .sort((a, b) => b.term - a.term)[0];
}

export function textOf(document: Holder): TrialText {
  const { definition, state } = fieldsOf(document);
  const save = newestSave(document);
  if (!save) return { definition, state };
  const isEdited = save.edit !== (flagsOf(document).edit ?? "");
  return { definition: (!isEdited && save.definition) || definition, state: save.state };
}

/** Undefined if no save tells, or if the definition has been edited since. */
export function savedEnding(document: Holder): string | undefined {
  const save = newestSave(document);
  return save?.edit === (flagsOf(document).edit ?? "") ? save.ending : undefined;
}

/** For a model's derived data. A macro that reads `system.definition` and writes it back then keeps every edit. */
export function showDefinition(model: { parent: unknown }): void {
  Object.assign(model, { definition: textOf(model.parent as Holder).definition });
}

interface SaveUpdate {
  system: { state: string };
  flags: { [MODULE_ID]: { saves: Record<string, unknown> } };
}

/**
 * The update that saves this text, and deletes every other save that this tab knows of. Those are an earlier term's
 * or came from another world, so it deletes nothing of a later term's, however late it lands.
 */
export function saveUpdate(
  document: Holder,
  term: string,
  { definition, state }: TrialText,
  ending: string,
): SaveUpdate {
  const flags = flagsOf(document);
  const others = Object.keys(flags.saves ?? {}).filter((key) => key !== term);
  const save: Save = {
    state,
    definition: definition === fieldsOf(document).definition ? "" : definition,
    edit: flags.edit ?? "",
    ending,
  };
  const outdated = deletionOf(["written", "spares"].filter((key) => key in flags));
  const saves = { ...deletionOf(others), [term]: save };
  return { system: { state: SAVED }, flags: { [MODULE_ID]: { ...outdated, saves } } };
}

/** For a `preUpdate` hook. Foundry would drop an edit that undoes a command's, as it leaves the field as it is. */
export function markEdit(document: Holder, changes: { system?: Partial<TrialText> }): void {
  const definition = changes.system?.definition;
  if (definition !== undefined && definition !== textOf(document).definition)
    foundry.utils.setProperty(changes, `flags.${MODULE_ID}.edit`, foundry.utils.randomID());
}
