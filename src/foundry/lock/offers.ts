// What a player who has tried a lock is offered, in the spotlight.
import { WAYS } from "../../core/lock/definition.js";
import { type Lock, triesLeft } from "../../core/lock/state.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { actorsBeside } from "../handling/reach.js";
import { enrich, findDocument, type TrialDocument } from "../trial/document.js";
import type { PromptPanel } from "../trial/features.js";
import { holdersOf } from "../trial/holders.js";
import { onChangesTo, refreshViews } from "../ui/refresh.js";
import { keyIn } from "./keys.js";
import { holds, lockOf, thingsOf } from "./pages.js";

/** The locks that this player has before them. Each try has a key of its own, so that one put aside comes back. */
const tried = new Map<TrialDocument, { key: string; description: string }>();

export async function offer(pages: TrialDocument[]): Promise<boolean> {
  for (const page of pages)
    tried.set(page, {
      key: foundry.utils.randomID(),
      description: await enrich(page.system.description.value),
    });
  refreshViews();
  return true;
}

export function actorsAt(page: TrialDocument): Actor[] {
  return [...new Set(thingsOf(page).flatMap(actorsBeside))];
}

interface Choice {
  way: string;
  label: string;
  note: string;
  isBarred: boolean;
}

function choicesFor(lock: Lock, actor: Actor): Choice[] {
  return WAYS.flatMap((way) => {
    const terms = lock.definition[way];
    if (!terms) return [];
    const [skill, count] = [statisticFor(terms.skill, actor), triesLeft(lock, way, actor.uuid)];
    const isUntrained = terms.needsTraining && !skill.trained;
    const limit = isUntrained
      ? localize("TRIALS.Lock.untrained")
      : count !== null && localize("TRIALS.Lock.triesLeft", { count });
    const note = [skill.label, limit].filter(Boolean).join(" · ");
    return { way, label: localize(`TRIALS.LockWay.${way}`), note, isBarred: isUntrained || count === 0 };
  });
}

/** A lock is put away once it is open or gone, or everyone has walked off. */
export function prompts(): PromptPanel[] {
  return [...tried].flatMap(([page, { key, description }]) => {
    const lock = findDocument(page.uuid) && holds(page) && lockOf(page);
    const actors = lock ? actorsAt(page).filter(({ isOwner }) => isOwner) : [];
    if (!lock || actors.length === 0) {
      tried.delete(page);
      return [];
    }
    const characters = actors.map((actor) => ({
      actor: actor.uuid,
      name: actor.name,
      key: keyIn(actor, lock.definition.key)?.name,
      choices: choicesFor(lock, actor),
    }));
    const isShared = thingsOf(page).some(({ uuid }) => holdersOf(uuid).length > 1);
    const dismiss = (): void => {
      tried.delete(page);
      refreshViews();
    };
    const context = { uuid: page.uuid, name: page.name, description, characters, isShared };
    return { template: "lock/prompt", context, keys: [key], dismiss };
  });
}

export function followOffers(): void {
  onChangesTo(["Token", "Item"], () => tried.size > 0 && refreshViews());
}
