// The dice that a write brings. They travel with the write itself, so each tab throws them once, as it arrives.
import { newThrows, throwsOf } from "../../core/trial/card-throws.js";
import type { StoredTrial } from "../../core/trial/storage.js";
import type { CardThrow } from "../../core/trial/throw-format.js";
import { whisperTo } from "../trial/chat.js";
import type { TrialHandle } from "../trial/features.js";
import { hasDiceSoNice, seesDice } from "./dice-so-nice.js";
import type { WriteOptions } from "./writes.js";

type AnyTrial = StoredTrial<unknown, unknown>;

/** A player gets those of the cards that they can read. This GM is always named, since her tab waits for the others. */
export function diceToShow(
  { feature, document }: TrialHandle,
  before: AnyTrial,
  after: AnyTrial,
): WriteOptions["dice"] {
  if (!hasDiceSoNice()) return undefined;
  const [then, now] = [throwsOf(feature.engine, before), throwsOf(feature.engine, after)];
  const [forGms, forPlayers] = [newThrows(then, now, true), newThrows(then, now, false)];
  const keys = new Set(forPlayers.map(({ card }) => card));
  const audiences = new Map([...keys].map((key) => [key, feature.card(document, after, key)?.audience]));
  const isReadBy = (user: User, { card }: CardThrow): boolean => {
    const audience = audiences.get(card) ?? [];
    return audience === "everyone" || whisperTo(audience).includes(user.id ?? "");
  };
  const shown = game.users.filter(seesDice).flatMap((user) => {
    const theirs = user.isGM ? forGms : forPlayers.filter((one) => isReadBy(user, one));
    return theirs.length > 0 ? [[user.id ?? "", theirs.map(({ dice }) => dice)] as const] : [];
  });
  return shown.length > 0 ? { [game.user.id ?? ""]: [], ...Object.fromEntries(shown) } : undefined;
}
