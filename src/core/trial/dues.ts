// The effects that should stand, one by one, and the ledger's entry for each.
import { type Consequence, type Effect, isPerCharacter } from "./effects.js";
import { isUnderWay, type LedgerEntry } from "./ledger.js";

/** One effect that should stand, on one character if it is of that kind. */
export interface Due<Command = unknown> {
  cause: string;
  actors: string[];
  effect: Effect;
  source: Consequence<Command>;
}

const PRONE: Effect = { kind: "condition", condition: "prone", value: 1 };

export function duesOf<Command>(consequences: Consequence<Command>[]): Due<Command>[] {
  return consequences.flatMap((source) =>
    source.effects.flatMap((effect) => {
      const { cause, actors } = source;
      if (!isPerCharacter(effect)) return { cause, actors, effect, source };
      const parts = effect.kind === "fall" ? [effect, PRONE] : [effect];
      return actors.flatMap((actor) =>
        parts.map((part) => ({ cause, actors: [actor], effect: part, source })),
      );
    }),
  );
}

export type Identity = Pick<LedgerEntry, "cause" | "actors" | "effect">;

export function subjectOf({ cause, actors, effect }: Identity): string {
  return `${cause} ${isPerCharacter(effect) ? actors.join() : ""}`;
}

/** A door is the same door under a new name, and fields may be in any order. */
export function keyOf(one: Identity): string {
  const plain = (key: string, value: unknown): unknown => {
    if (key === "name") return undefined;
    const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  };
  return `${subjectOf(one)} ${JSON.stringify(one.effect, plain)}`;
}

/** Gives each due effect its entry, if it has one. Among like entries, those that stand go first. */
export function pair<D extends Due>(
  dues: D[],
  entries: LedgerEntry[],
  key = keyOf,
): [D, LedgerEntry | undefined][] {
  const free = new Map<string, LedgerEntry[]>();
  const rank = ({ goal, done }: LedgerEntry): number => 2 * Number(goal === "apply") + Number(done !== null);
  const standingFirst = entries.toSorted((a, b) => rank(b) - rank(a));
  for (const entry of standingFirst.filter(({ cause }) => cause !== null)) {
    const its = key(entry);
    free.set(its, [...(free.get(its) ?? []), entry]);
  }
  return dues.map((due) => [due, free.get(key(due))?.shift()]);
}

export function newEntry(id: number, { cause, actors, effect, source }: Due): LedgerEntry {
  const { card, chain, isTemporary } = source;
  const extras = { ...(chain?.length && { chain }), ...(isTemporary && { isTemporary }) };
  const damage = effect.kind === "rolledDamage" ? effect.damage : undefined;
  return { id, cause, card, actors, name: "", effect, damage, ...extras, goal: "apply", done: null, runs: 0 };
}

export function withGoal(entry: LedgerEntry, goal: LedgerEntry["goal"]): LedgerEntry {
  if (entry.goal === goal) return entry;
  const done = entry.done && { ...entry.done, isNoted: undefined };
  const isCalledOff = (goal !== "apply" && !done && isUnderWay(entry)) || undefined;
  return { ...entry, goal, done, isCalledOff, failure: undefined };
}

export function makeFinal(entry: LedgerEntry): LedgerEntry {
  const final = entry.cause === null ? entry : { ...entry, cause: null };
  return entry.isTemporary && entry.goal === "apply" ? withGoal(final, "end") : final;
}
