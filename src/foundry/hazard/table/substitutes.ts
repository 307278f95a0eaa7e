// A party's token does not say who is in front, so the GM may give its leader's strike to another of them.
import type { Strike } from "../../../core/hazard/state.js";
import { system } from "../../../systems/index.js";
import type { TrialDocument } from "../../trial/document.js";
import { sceneOf } from "../models.js";

/** Those who travel with this victim and have not been struck themselves. */
export function substitutesFor(document: TrialDocument, { victims }: Strike, victim: number): string[] {
  const tokens = sceneOf(document)?.tokens.contents ?? [];
  const group = tokens
    .map(({ actor }) => (actor ? system().members(actor) : []))
    .find((members) => members.some(({ uuid }) => uuid === victims[victim]?.actor));
  return (group ?? [])
    .filter((member) => system().health(member) !== "dead")
    .map(({ uuid }) => uuid)
    .filter((uuid) => !victims.some(({ actor }) => actor === uuid));
}
