// Makes a whole feature of what is particular to a challenge, a board or a puzzle.
import type { Point } from "../../core/geometry/points.js";
import type { Context } from "../../core/trial/context.js";
import { refuse } from "../../core/trial/refusals.js";
import { localize, notifyRefusal } from "../../text.js";
import { deleteTrials } from "../authority/deleting.js";
import { sendOrWarn } from "../authority/send.js";
import { confirm, confirmDelete } from "../forms/dialogs.js";
import { type Draft, explainUnreadable, storedDraft, type TrialDocument } from "../trial/document.js";
import { type Authoring, type Feature, features, type SidebarPanel } from "../trial/features.js";
import { readTrial } from "../trial/reading.js";
import { unreadablePanels } from "../trial/unreadable.js";
import { type ActionData, registerActions } from "../ui/actions.js";
import { onRefresh } from "../ui/refresh.js";
import { followDrops } from "./dropping.js";
import { type ListedParts, listingOf } from "./listing.js";
import { PageEditor } from "./page-editor.js";
import { hasStarted, pageData, type PageTrial, readDraft } from "./page-trial.js";
import { idleCopiesOf, startDraft, startPage } from "./starting.js";

type Supplied = "documents" | "owns" | "authoring" | "listing" | "sidebarPanels" | "worthOf";

interface PageParts<Definition = unknown> extends ListedParts<Definition> {
  file?: Authoring<Definition>["file"];
  /** The action of its button in the sidebar, which opens the editor on a new one. */
  newAction?: string;
  /** Its panel once it has started, if this user may know of it. */
  tracker(page: TrialDocument): SidebarPanel | null;
  /** Whether one that has not started is part of the scene in view. Any other is listed only in the browser. */
  waitsOnScene?(page: TrialDocument): boolean;
  /** Those on the scene in view, which are listed however long ago they ended. */
  onScene?(): TrialDocument[];
  /** Puts one that can be placed on the map, where it waits to be played. `page` holds the draft, if any does. */
  place?(
    draft: Draft<Definition>,
    where: { scene: Scene; point: Point },
    page?: TrialDocument,
  ): Promise<TrialDocument | null>;
}

export type PageFeature<
  Definition,
  State,
  Command extends { type: string },
  Known extends Context = Context,
> = Omit<Feature<Definition, State, Command, Known>, Supplied> & PageParts<Definition>;

const byPageType = new Map<string, PageParts>();

function panelsFor(
  { trial, tracker, describe, listed, waitsOnScene }: PageParts,
  page: TrialDocument,
): SidebarPanel[] {
  const opened = readTrial(trial.engine, page);
  if (!opened.ok) return unreadablePanels("prepared", page, opened);
  if (hasStarted(trial, page)) return [tracker(page) ?? []].flat();
  if (!game.user.isGM || !waitsOnScene?.(page)) return [];
  const { uuid, name } = page;
  const { definition } = opened.value;
  const canBePlaced = trial.canBePlaced?.(definition);
  const context = { uuid, name, canBePlaced, summary: describe(definition, page), buttons: listed.buttons };
  const brief = { uuid, name, glyph: listed.glyph, badge: "" };
  return [{ group: "scene", template: "pages/prepared", context, brief }];
}

function authoringOf({ trial, file, place }: PageParts): Authoring<unknown> {
  const { pages, engine } = trial;
  return {
    ...(file && { file }),
    all: () => pages.all().reverse(),
    holds: pages.owns,
    read(document) {
      const page = pages.within(document);
      const opened = page && readTrial(engine, page);
      if (opened && !opened.ok) throw new Error(explainUnreadable(opened));
      return (page && storedDraft(engine, page)) ?? undefined;
    },
    documentName: "JournalEntryPage",
    dataOf: (draft) => ({ ...pageData(draft), type: pages.id }),
    start(draft, where, source) {
      const page = source && pages.within(source);
      const isPlaced = place && where && trial.canBePlaced?.(draft.definition);
      return isPlaced ? place(draft, where, page) : startDraft(trial, draft, page);
    },
  };
}

export function registerPageFeature<
  Definition,
  State,
  Command extends { type: string },
  Known extends Context,
>(declared: PageFeature<Definition, State, Command, Known>): void {
  const { pages, engine, xpOf } = declared.trial;
  const authoring = authoringOf(declared);
  byPageType.set(pages.id, declared);
  if (declared.newAction) registerActions({ [declared.newAction]: () => declared.editor.open() });
  features.push({
    ...declared,
    documents: pages.all,
    liveDocuments: pages.live,
    finishedPanel: declared.tracker,
    owns: pages.owns,
    authoring,
    listing: listingOf(declared, authoring),
    sidebarPanels: () =>
      [...new Set([...pages.live(), ...(declared.onScene?.() ?? [])])].flatMap((page) =>
        panelsFor(declared, page),
      ),
    worthOf(document, partyLevel) {
      const page = pages.within(document);
      const draft = page && storedDraft(engine, page);
      return draft ? { name: draft.name, xp: xpOf(draft.definition, partyLevel) } : undefined;
    },
  });
}

export async function editPage(page: TrialDocument): Promise<void> {
  const feature = byPageType.get(page.type);
  if (feature && readDraft(feature.trial, page)) await feature.editor.open(page);
}

interface CoverControls {
  unreadable?: string;
  goal?: string;
  canStart?: boolean;
  canEdit?: boolean;
  canBePlaced?: boolean;
}

/** What a GM gets on the page itself, which may be in a compendium. */
export function coverControls(page: TrialDocument): CoverControls {
  const trial = byPageType.get(page.type)?.trial;
  if (!trial) return {};
  const opened = readTrial(trial.engine, page);
  if (!opened.ok) return { unreadable: explainUnreadable(opened) };
  const goal = trial.goalOf?.(opened.value.definition);
  const canBePlaced = trial.canBePlaced?.(opened.value.definition);
  return { goal, canBePlaced, canStart: !hasStarted(trial, page), canEdit: true };
}

type Page = TrialDocument<{ type: "awardXp" | "cancel" }>;

function onPage(act: (page: Page, trial: PageTrial) => unknown): (data: ActionData) => Promise<unknown> {
  return async ({ trial: uuid = "" }) => {
    const page = (await fromUuid(uuid)) as Page | null;
    const trial = page && byPageType.get(page.type)?.trial;
    return trial ? act(page, trial) : notifyRefusal(refuse("trialGone"));
  };
}

export function registerPages(): void {
  onRefresh(PageEditor.followPages);
  followDrops();
  registerActions({
    startTrial: onPage((page, trial) => startPage(trial, page)),
    editTrial: onPage(editPage),
    deleteTrial: onPage(async (page, trial) => {
      if (await confirmDelete(page.name)) await deleteTrials([...idleCopiesOf(trial, page), page]);
    }),
    cancelTrial: onPage(async (page) => {
      const question = localize("TRIALS.Gm.confirmCancel", { name: page.name });
      if (await confirm("TRIALS.Gm.cancel", question)) await sendOrWarn(page, { type: "cancel" });
    }),
    awardXp: onPage((page) => sendOrWarn(page, { type: "awardXp" })),
  });
}
