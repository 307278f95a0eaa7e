// Trials on a page, as the browser lists them.
import { localize } from "../../text.js";
import { isCopy, isCopyOf } from "../trial/copies.js";
import type { Draft, TrialDocument } from "../trial/document.js";
import type { Authoring } from "../trial/features.js";
import type { ListedTrial, Listing } from "../trial/listing.js";
import { textOf } from "../trial/stored-text.js";
import { runAction } from "../ui/actions.js";
import type { Panel } from "../ui/templates.js";
import { hasStarted, type PageTrial, readDraft } from "./page-trial.js";
import { isIdleCopy } from "./starting.js";

/** Ready-made ones that have no page, and are made anew for each use. */
export interface Recipes<Definition> {
  all(): (Draft<Definition> & { id: string })[];
  describe(definition: Definition): string;
  canBePlaced(definition: Definition): boolean;
  make(definition: Definition): Promise<Definition>;
}

export interface ListedParts<Definition = unknown> {
  trial: PageTrial<Definition>;
  /** Its class of `PageEditor`. */
  editor: { open(page?: TrialDocument): Promise<void> };
  /** The line under its name among those prepared. */
  describe(definition: Definition, page: TrialDocument): string;
  /** How the browser shows it. Labels are language keys. */
  listed: {
    label: string;
    glyph: string;
    /** Given where the editor can make a new one. */
    newLabel?: string;
    pictureOf?(definition: Definition): string | undefined;
    /** What a GM would call one of its sort. */
    keywordsOf?(definition: Definition): string[];
    preview?(definition: Definition): Panel | undefined;
    recipes?: Recipes<Definition>;
    /** Besides Start, Edit and Place. */
    buttons?: { action: string; glyph: string; label: string }[];
  };
}

export function listingOf(
  { trial, listed, editor, describe }: ListedParts,
  authoring: Authoring<unknown>,
): Listing {
  const { label, glyph, newLabel, pictureOf, keywordsOf, preview, recipes, buttons = [] } = listed;
  const type = trial.pages.id.split(".").at(-1) ?? "";
  const isUnstarted = (page: TrialDocument): boolean => !textOf(page).state || !hasStarted(trial, page);
  const isIdle = (page: TrialDocument): boolean => isCopy(page) && isIdleCopy(trial, page);
  const finished = async ({ draft, document }: ListedTrial): Promise<Draft<unknown>> =>
    document || !recipes
      ? draft
      : { ...draft, description: { value: "", gm: "" }, definition: await recipes.make(draft.definition) };
  let readyMade: ReturnType<NonNullable<Listing["readyMade"]>> | undefined;
  return {
    ...{ label, glyph, pictureOf, preview, finished, goalOf: trial.goalOf },
    types: { [trial.pages.id]: type },
    prepared: () => trial.pages.live().filter((page) => isUnstarted(page) && !isIdle(page)),
    dependantsOf: (originals) =>
      trial.pages.live().filter((page) => isIdle(page) && originals.some((one) => isCopyOf(page, one))),
    readyMade: () => (readyMade ??= Promise.resolve((recipes?.all() ?? []).map((one) => ({ ...one, type })))),
    describe: ({ draft: { definition }, document }) =>
      document ? describe(definition, document) : (recipes?.describe(definition) ?? ""),
    wordsOf: ({ definition }) => ({
      keywords: [localize(label), ...(keywordsOf?.(definition) ?? [])].join("\n"),
      text: trial.goalOf?.(definition),
    }),
    start: async (one) => authoring.start(await finished(one), undefined, one.document),
    edit: async (page) => readDraft(trial, page) && editor.open(page),
    canPlace: (definition) => !!trial.canBePlaced?.(definition) || !!recipes?.canBePlaced(definition),
    place: async (one, where) => authoring.start(await finished(one), where, one.document),
    buttonsFor: ({ id, document }) =>
      (document ? buttons : []).map(({ action, ...button }) => ({
        ...button,
        run: () => runAction(action, { trial: id }),
      })),
    makers: () => (newLabel ? [{ label: newLabel, glyph, run: () => editor.open() }] : []),
  };
}
