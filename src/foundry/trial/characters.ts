import { system } from "../../systems/index.js";
import { localize } from "../../text.js";
import { findActor } from "./document.js";

export interface Portrait {
  actor: string;
  name: string;
  img: string | null;
}

export function isInParty(actor: Actor): boolean {
  return actor.hasPlayerOwner || system().party().includes(actor);
}

export function portraitOf(uuid: string): Portrait {
  const actor = findActor(uuid);
  return { actor: uuid, name: actor?.name ?? localize("TRIALS.deletedCharacter"), img: actor?.img ?? null };
}

/** A character's rolls fall to their players, and to the GM while none of those is connected. */
export function isMineToRoll(uuid: string): boolean {
  const actor = findActor(uuid);
  if (!game.user.isGM) return actor?.isOwner ?? false;
  return !game.users.some((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
}
