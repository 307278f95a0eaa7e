import { isPass } from "../trial/roll.js";
import { approachOf } from "./advance.js";
import { recurringOf } from "./rounds.js";
import { criticalsScore } from "./scheme.js";
import type { Standing } from "./standing.js";
import type { EntryOf, LogEntry } from "./state.js";

/** What one viewer may know. */
export interface Sight {
  isGm: boolean;
  tally: boolean;
  results: boolean;
  dcs: boolean;
}

export interface RollView {
  actor: string;
  skill: string;
  /** With all that the challenge owed it. Null when it was rolled privately. */
  total: number | null;
  dc: number | null;
  isCritical: boolean;
  unasked: boolean;
  message: string | null;
}

export interface EntryView {
  id: string;
  kind: LogEntry["kind"];
  /** Who did it. */
  name: string;
  /** What it was about: a name, or one of the entry's own keywords. */
  subject: string;
  passed: boolean | null;
  roll: RollView | null;
}

function rollView({ scheme }: Standing, entry: EntryOf<"check" | "answer">, sight: Sight): RollView {
  const { actor, skill, roll, bonus, degree } = entry;
  const owed = roll.under || !sight.results ? 0 : bonus - (roll.bonus ?? 0);
  // Where criticals mean nothing, to mark one would only hint at the DC.
  const hasCriticals = scheme.naturalsShift || criticalsScore(scheme);
  return {
    actor,
    skill,
    total: sight.isGm || !roll.secret ? roll.total + owed : null,
    dc: sight.dcs ? entry.dc : null,
    isCritical: sight.results && hasCriticals && degree.startsWith("critical"),
    unasked: roll.unasked ?? false,
    message: roll.message ?? null,
  };
}

function subjectOf({ scheme }: Standing, entry: LogEntry): string {
  switch (entry.kind) {
    case "check":
    case "reveal":
      return approachOf(scheme, entry.approach)?.name ?? "";
    case "answer":
    case "excuse":
      return recurringOf(scheme, entry.call)?.name ?? "";
    case "recurring":
      return recurringOf(scheme, `${entry.recurring}/`)?.name ?? "";
    case "help":
      return entry.leadName;
    case "ruling":
      return entry.result;
    case "modifier":
      return String(entry.bonus);
    case "twice":
      return entry.keep;
    case "advantage":
      return entry.use;
    case "group":
      return entry.skill;
    case "end":
      return entry.ending;
    case "skip":
    case "rest":
    case "out":
    case "back":
    case "cancel":
      return "";
  }
}

function passedOf(entry: LogEntry): boolean | null {
  if ("degree" in entry) return isPass(entry.degree);
  if (entry.kind === "help") return entry.helped;
  return entry.kind === "ruling" && entry.result !== "erase" ? entry.result === "success" : null;
}

export function entryView(standing: Standing, entry: LogEntry, sight: Sight): EntryView {
  return {
    id: entry.id,
    kind: entry.kind,
    name: "name" in entry ? entry.name : "",
    subject: subjectOf(standing, entry),
    passed: sight.results ? passedOf(entry) : null,
    roll: "roll" in entry ? rollView(standing, entry, sight) : null,
  };
}

export function entryViews(standing: Standing, sight: Sight): EntryView[] {
  // A ruling is nothing but a move of the tally.
  const isSeen = ({ kind }: LogEntry): boolean => kind !== "ruling" || (sight.tally && sight.results);
  return standing.played.filter(isSeen).map((entry) => entryView(standing, entry, sight));
}
