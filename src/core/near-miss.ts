import { distance } from "fastest-levenshtein";

/** A shorter name is a slip away from too many other words. */
const SHORTEST_WITH_ONE_SLIP = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;

export function squashed(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** A slip is one letter that is missing, extra or wrong, or two neighbours that have changed places. */
function slipsBetween(typed: string, name: string): number {
  const at = [...name].findIndex((letter, index) => letter !== typed[index]);
  if (at < 0) return typed.length - name.length;
  const swapped = `${name.slice(0, at)}${name.charAt(at + 1)}${name.charAt(at)}${name.slice(at + 2)}`;
  return swapped === typed ? 1 : distance(typed, name);
}

function slipsAllowed({ length }: string): number {
  if (length >= SHORTEST_WITH_TWO_SLIPS) return 2;
  return length >= SHORTEST_WITH_ONE_SLIP ? 1 : 0;
}

/** The name that was most likely meant, if the typed one differs from it only by case, spacing or a slip or two. */
export function nearMiss<T extends string>(typed: string, names: readonly T[]): T | undefined {
  return names
    .map((name) => ({ name, slips: slipsBetween(squashed(typed), squashed(name)) }))
    .filter(({ name, slips }) => slips <= slipsAllowed(name))
    .sort((one, other) => one.slips - other.slips)[0]?.name;
}
