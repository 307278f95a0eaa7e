// Points that turn a failed check into a success.
import { isPass } from "../trial/roll.js";
import { approachOf } from "./advance.js";
import type { ApproachSetup } from "./layout.js";
import { type Progress, valueOf } from "./progress.js";
import type { ChallengeSetup } from "./setup.js";
import type { ChallengeSnapshot } from "./snapshot.js";
import type { LogEntry } from "./state.js";

/**
 * The id of a track with a point to spend on such a check. None is spent on earning another.
 * A futile approach takes one like any other, or the lack of an offer would give it away.
 */
export function edgeAgainst(
  { tracks }: ChallengeSetup,
  progress: Progress,
  approach: ApproachSetup | undefined,
): string | undefined {
  const edge = tracks.find(({ kind }, track) => kind === "edge" && valueOf(progress, track) > 0);
  if (!edge || !approach) return edge?.id;
  const earnsOne = approach.scoring.moves.success.some(({ track }) => tracks[track]?.kind === "edge");
  return approach.kind !== "support" && !earnsOne ? edge.id : undefined;
}

/** Only a character's latest check can be saved so. */
export function edgeFor({ setup, progress, played }: ChallengeSnapshot, entry: LogEntry): string | undefined {
  if (entry.kind !== "check" || isPass(entry.degree)) return undefined;
  const latest = played.findLast((one) => one.kind === "check" && one.actor === entry.actor);
  const isLive = latest === entry && (!progress.ending || played.at(-1) === entry);
  return isLive ? edgeAgainst(setup, progress, approachOf(setup, entry.approach)) : undefined;
}
