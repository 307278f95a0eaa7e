import type { LockCommand } from "../../core/lock/commands.js";
import type { LockDefinition } from "../../core/lock/definition.js";
import { type LockContext, lockEngine, SPEND_KEY } from "../../core/lock/engine.js";
import { isLocked, type LockState } from "../../core/lock/state.js";
import { partyLevel } from "../../systems/index.js";
import { originAt } from "../handling/reach.js";
import { registerPlacer } from "../pages/dropping.js";
import { type PageFeature, registerPageFeature } from "../pages/page-feature.js";
import { readDraft } from "../pages/page-trial.js";
import { findActor } from "../trial/document.js";
import { tasks } from "../trial/tasks.js";
import { registerLockActions, requestFor } from "./actions.js";
import { LockEditor } from "./editor.js";
import { keyIn, spendKey } from "./keys.js";
import { LOCK_PAGES, type LockPage } from "./model.js";
import { actorsAt, followOffers, offer, prompts } from "./offers.js";
import { holds, lockOf, locks, placeLock, thingsOf } from "./pages.js";
import { card, cardControls, describe, tracker, viewOf } from "./panels.js";
import { soundLocks } from "./sounds.js";
import { keepLocks } from "./upkeep.js";

const feature: PageFeature<LockDefinition, LockState, LockCommand, LockContext> = {
  kind: "lock",
  engine: lockEngine,
  trial: locks,
  locking: {
    targetsOf: (page) => lockOf(page)?.definition.targets ?? [],
    field: "targets",
    holds,
    answer: offer,
    isCopiedWithScene: () => true,
    belongsToScene: true,
  },
  editor: LockEditor,
  place: (draft, where, original) => placeLock(where, draft, original),
  stageOf: ({ state }) => (isLocked(state) ? "locked" : "unlocked"),
  viewOf,
  originOf: (page) => originAt(thingsOf(page)[0]),
  extendContext: (context, page, { definition }) => ({
    ...context,
    partyLevel: partyLevel(),
    isPaused: game.paused,
    canReach: (actor) => actorsAt(page).some(({ uuid }) => uuid === actor),
    keyOf: (actor) => keyIn(findActor(actor), definition.key)?.uuid,
  }),
  card,
  cardControls,
  tracker,
  describe,
  listed: { label: "TRIALS.Browser.locks", glyph: "fa-lock" },
  prompts,
  requests: () => [],
  rolledIn: (page: LockPage, command) =>
    command.type === "try" ? requestFor(page, command.way, command.actor) : undefined,
};

export function startLocks(): void {
  registerPageFeature(feature);
  registerPlacer({
    pages: LOCK_PAGES,
    forms: ["lock"],
    hint: "TRIALS.TargetHint.lockable",
    takes: () => true,
    placeNew: (_form, where) => placeLock(where),
    async place(page, where) {
      const draft = readDraft(locks, page);
      if (draft) await placeLock(where, draft, page);
    },
  });
  tasks.set(SPEND_KEY, { label: "TRIALS.Lock.spendsKey", run: spendKey });
  registerLockActions();
  followOffers();
  keepLocks();
  soundLocks();
}
