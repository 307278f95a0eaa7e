// The buttons of a lock's offer, its row and its cards.
import { type Way, WAYS } from "../../core/lock/definition.js";
import type { RollResult } from "../../core/trial/roll.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { askForRoll } from "../forms/roll-dialog.js";
import { originAt } from "../handling/reach.js";
import { sendRoll } from "../rolls/rolling.js";
import { registerTrialActions } from "../trial/actions.js";
import { partyUuids } from "../trial/characters.js";
import { findActor } from "../trial/document.js";
import type { RollRequest } from "../trial/features.js";
import { LOCK_PAGES, type LockPage } from "./model.js";
import { actorsAt } from "./offers.js";
import { dcOf, lockOf, thingsOf } from "./pages.js";

export function requestFor(page: LockPage, way: Way, actor: string): RollRequest | undefined {
  const definition = lockOf(page)?.definition;
  const statistic = definition?.[way]?.skill;
  if (!definition || !statistic) return undefined;
  const title = localize(`TRIALS.LockPurpose.${way}`);
  return { actor, statistic, title, dc: dcOf(definition, way), showDc: false };
}

async function roll(page: LockPage, way: Way, actor: string, entered?: RollResult | null): Promise<void> {
  const request = requestFor(page, way, actor);
  if (request) await sendRoll(page, request, (roll) => ({ type: "try", way, actor, roll }), entered);
}

/** The GM rolls or types a try for anyone in the party, and first for those who stand by it. */
async function rollForCharacter(page: LockPage): Promise<void> {
  const actors = new Set([...actorsAt(page), ...partyUuids().flatMap((uuid) => findActor(uuid) ?? [])]);
  const options = [...actors].flatMap((actor) =>
    WAYS.flatMap((way) => {
      const request = requestFor(page, way, actor.uuid);
      const skill = request && statisticFor(request.statistic, actor).label;
      const words = { name: actor.name, way: localize(`TRIALS.LockWay.${way}`) };
      return skill ? { way, actor, label: localize("TRIALS.Lock.option", { ...words, skill }) } : [];
    }),
  );
  const chosen = await askForRoll(page.name, options);
  if (chosen) await roll(page, chosen.option.way, chosen.option.actor.uuid, chosen.entered);
}

function show(page: LockPage): void {
  const origin = originAt(thingsOf(page).find(({ parent }) => parent === canvas.scene));
  // A ping would show the players too.
  if (origin) void canvas.animatePan(origin.centre);
}

export function registerLockActions(): void {
  registerTrialActions(LOCK_PAGES.owns, {
    tryLock: (page, { way, actor = "" }) => roll(page, way === "force" ? way : "pick", actor),
    useKey: (page, { actor = "" }) => sendOrWarn(page, { type: "useKey", actor }),
    rollAtLock: rollForCharacter,
    showLock: show,
    unlockLock: (page) => sendOrWarn(page, { type: "unlock" }),
    relock: (page) => sendOrWarn(page, { type: "lock" }),
    undoLockEntry: (page, { entry }) => sendOrWarn(page, { type: "undo", entry }),
    correctTry: (page, { entry = "", passed }) =>
      sendOrWarn(page, { type: "correct", entry, passed: passed === "true" }),
  });
}
