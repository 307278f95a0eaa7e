import { type Change, unchanged } from "../../core/trial/effects.js";
import { LOCK_ACTIONS, type OutcomeOf } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import { sendReversibly } from "../authority/reversible.js";
import { nameOnMap } from "../map/names.js";
import { forEachTarget, type OutcomeHandler } from "../outcomes/registry.js";
import { lockableTargeting } from "../outcomes/world.js";
import { isCopyOf } from "../trial/copies.js";
import { lockersOf } from "../trial/holders.js";
import { LOCK_PAGES, type LockPage } from "./model.js";
import { holds, thingsOf } from "./pages.js";

type Action = OutcomeOf<"lock">["action"];

/** A lock that is on nothing, as one from a file is, stands for its placed copies: the outcome's own scene's, or all. */
function locksMeantBy(page: LockPage, scene: Scene | undefined): LockPage[] {
  const copies = thingsOf(page).length === 0 ? LOCK_PAGES.all().filter((one) => isCopyOf(one, page)) : [];
  const near = copies.filter((copy) => thingsOf(copy).some(({ parent }) => parent === scene));
  return [near, copies].find((group) => group.length > 0) ?? [page];
}

/** Most locks keep their usual name. */
function nameOf(page: LockPage): string {
  const [thing] = thingsOf(page);
  return thing ? localize("TRIALS.Target.lockOn", { name: page.name, thing: nameOnMap(thing) }) : page.name;
}

async function turn(page: LockPage, type: Action): Promise<Change[]> {
  const isSo = holds(page) === (type === "lock");
  const change = isSo ? null : await sendReversibly(page, { type }, ["alreadyLocked", "alreadyUnlocked"]);
  return [change ?? unchanged("alreadySo", page.name, page.uuid)];
}

const labelOf = (action: Action): string => localize(`TRIALS.DoorAction.${action}`);

export const lockOutcome: OutcomeHandler<"lock", LockPage> = {
  fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(LOCK_ACTIONS, labelOf))],
  targeting: {
    among: ["JournalEntryPage"],
    accept: LOCK_PAGES.within,
    nameOf,
    meantBy: locksMeantBy,
    at: (scene, point) =>
      lockersOf(lockableTargeting.at(scene, point)?.uuid ?? "")
        .map(({ document }) => document)
        .find(LOCK_PAGES.owns),
  },
  detail: ({ action }) => labelOf(action),
  run: ({ action }, { targets, origin }) =>
    forEachTarget(
      targets.flatMap((page) => locksMeantBy(page, origin?.scene)),
      (page) => turn(page, action),
    ),
};
