// Effects that bear on the same thing. When one is taken back, those that came after it are done again without it.
import { type Change, changesAnything } from "./effects.js";
import { isReversible, type LedgerEntry, needsUndoing } from "./ledger.js";
import { SETTING_KINDS } from "./outcomes.js";

/** How the characters stand now. */
export interface Sheets {
  hasCondition(actor: string, condition: string): boolean;
  /** `countsUp` is for wounds, which harm raises. */
  number(actor: string, path: string): { value: number; max: number; countsUp?: boolean };
}

/** The doors, tokens, scenery, items and trials that it sets. A link may leave out its scene, so they go by id. */
function targetsOf({ actors, effect, done }: LedgerEntry): string[] {
  const isSetting = [...SETTING_KINDS, "hazard"].includes(effect.kind) && "targets" in effect;
  const linked = isSetting ? effect.targets.map(({ uuid }) => uuid) : [];
  const changed = (done?.changes ?? []).flatMap((change) => {
    if ("token" in change) return `${change.token}/place`;
    if ("created" in change) return change.created;
    // The last of a stack must come back before the others can be counted onto it.
    if ("removed" in change) return `.${(JSON.parse(change.removed) as { _id: string })._id}`;
    if ("unchanged" in change) return change.target ?? [];
    // Dice add up in any order, and each character has their own offer of a surge.
    if ("trial" in change && effect.kind === "powerSurge") return `${actors[0]}/surge`;
    if ("trial" in change) return effect.kind === "boonDie" ? [] : change.trial;
    return "document" in change ? change.document : [];
  });
  return [...linked, ...changed].map((uuid) => uuid.slice(uuid.lastIndexOf(".")));
}

export function sharesTarget(one: LedgerEntry, other: LedgerEntry): boolean {
  const targets = targetsOf(one);
  return targets.length > 0 && targetsOf(other).some((target) => targets.includes(target));
}

/** The later one may have found the condition there, and so have changed nothing. */
function sharesCondition(earlier: LedgerEntry, { effect, done }: LedgerEntry, sheets: Sheets): boolean {
  const namesIn = (changes: Changes): string[] =>
    (changes ?? []).flatMap((change) => ("condition" in change ? change.condition : []));
  const asked = effect.kind === "condition" ? [effect.condition] : [];
  const isAlike = earlier.effect.kind === "condition" && asked.includes(earlier.effect.condition);
  // One who has stood up since is not floored again.
  return namesIn(earlier.done?.changes).some(
    (name) =>
      (isAlike || [...asked, ...namesIn(done?.changes)].includes(name)) &&
      sheets.hasCondition(earlier.actors[0] ?? "", name),
  );
}

type Changes = NonNullable<LedgerEntry["done"]>["changes"] | undefined;

function numbersIn(changes: Changes): { path: string; by: number }[] {
  return (changes ?? []).filter((change) => "path" in change);
}

/** Damage simply adds up, until a pool runs out or it leaves a condition that makes the next hit worse. */
function laterDamage(earlier: LedgerEntry, later: LedgerEntry[], sheets: Sheets): LedgerEntry[] {
  if (!earlier.damage || earlier.goal === "end") return [];
  const actor = earlier.actors[0] ?? "";
  const hasRunOut = (path: string): boolean => {
    const { value, max, countsUp } = sheets.number(actor, path);
    return countsUp ? value >= max : value <= 0;
  };
  const bearsOnLater = (change: Change): boolean =>
    "path" in change
      ? hasRunOut(change.path)
      : "condition" in change && sheets.hasCondition(actor, change.condition);
  if (!earlier.done?.changes?.some(bearsOnLater)) return [];

  const hits = later.filter(({ damage }) => damage);
  const lost = hits.flatMap(({ done }) => numbersIn(done?.changes));
  const isHealed = (path: string): boolean => {
    const { value, max, countsUp } = sheets.number(actor, path);
    const restored = lost.reduce((sum, one) => (one.path === path ? sum - one.by : sum), value);
    return countsUp ? restored < 0 : restored > max;
  };
  // Damage that has been healed since must not be dealt again.
  return lost.some(({ path }) => isHealed(path)) ? [] : hits;
}

/** Among the entries of every trial, those that stand on top of one that is about to be taken back. */
export function overtaken(entries: LedgerEntry[], sheets: Sheets): Set<LedgerEntry> {
  const going = new Set(entries.filter((entry) => needsUndoing(entry) && !entry.failure));
  for (const earlier of going) {
    if (!earlier.done || !changesAnything(earlier.done.changes)) continue;
    const { at } = earlier.done;
    const later = entries.filter((entry) => isReversible(entry) && (entry.done?.at ?? 0) > at);
    const theirs = later.filter(({ actors }) => actors[0] === earlier.actors[0]);
    const found = [
      ...later.filter((entry) => sharesTarget(earlier, entry)),
      ...theirs.filter((entry) => sharesCondition(earlier, entry, sheets)),
      ...laterDamage(earlier, theirs, sheets),
    ];
    for (const entry of found) going.add(entry);
  }
  return new Set([...going].filter((entry) => !needsUndoing(entry)));
}
