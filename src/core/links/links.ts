// Reads the links out of a definition of any kind, and aims them elsewhere.
import type { Outcome, Target } from "../trial/outcomes.js";
import {
  type LinkMoment,
  type LinkVerb,
  needsTarget,
  OUTCOME_LISTS,
  TARGET_LISTS,
  type TargetKind,
  verbOf,
} from "./fields.js";

type Path = (string | number)[];

export interface Link {
  /** To its list of targets. */
  path: Path;
  kind: TargetKind;
  /** Null where none is chosen. */
  target: Target | null;
  when: LinkMoment;
  /** The name of the approach, the phase or the action that it belongs to. */
  part: string;
  verb: LinkVerb;
  isInward: boolean;
  isOutcome: boolean;
}

type Group = Record<string | number, unknown> | null | undefined;

interface Found {
  path: Path;
  rows: unknown[];
  holder: Group;
  part: string;
}

function listsAt(holder: Group, [step = "", ...rest]: string[], path: Path = [], part = ""): Found[] {
  const value = holder?.[step];
  if (!value) return [];
  if (rest.length === 0)
    return Array.isArray(value) ? [{ path: [...path, step], rows: value, holder, part }] : [];
  if (rest[0] !== "*") return listsAt(value as Group, rest, [...path, step], part);
  return (value as Group[]).flatMap((row, index) =>
    listsAt(row, rest.slice(1), [...path, step, index], (row?.name as string | undefined) || part),
  );
}

function withSteps<T>(table: Record<string, T>): [string[], T][] {
  return Object.entries(table).map(([path, value]) => [path.split("."), value]);
}

const [outcomeLists, targetLists] = [withSteps(OUTCOME_LISTS), withSteps(TARGET_LISTS)];

function outcomeLinks({ path, rows, part }: Found, when: LinkMoment): Link[] {
  return (rows as Outcome[]).flatMap((outcome, index) => {
    if (!("targets" in outcome)) return [];
    const { kind, targets } = outcome;
    const shared = { path: [...path, index, "targets"], kind, when, part, verb: verbOf(outcome) };
    const named = targets.length === 0 && needsTarget(outcome) ? [null] : targets;
    return named.map((target) => ({ ...shared, target, isInward: false, isOutcome: true }));
  });
}

function fieldLinks(
  { path, rows, holder }: Found,
  field: Pick<Link, "kind" | "when" | "verb" | "isInward">,
): Link[] {
  const shared = { ...field, path, part: "", isOutcome: false };
  if (path[0] !== "triggers") return (rows as Target[]).map((target) => ({ ...shared, target }));
  // A trigger keeps its targets when its kind is changed, and only these two kinds heed them.
  const kind = holder?.kind;
  if (kind !== "door" && kind !== "object") return [];
  return (rows.length > 0 ? (rows as Target[]) : [null]).map((target) => ({ ...shared, kind, target }));
}

export function linksIn(definition: unknown): Link[] {
  const whole = definition as Group;
  const links = [
    ...targetLists.flatMap(([steps, field]) =>
      listsAt(whole, steps).flatMap((one) => fieldLinks(one, field)),
    ),
    ...outcomeLists.flatMap(([steps, when]) =>
      listsAt(whole, steps).flatMap((one) => outcomeLinks(one, when)),
    ),
  ];
  const isLever = (whole?.puzzle as Group)?.kind === "lever";
  return isLever
    ? links.map((link) => (link.when === "victory" ? { ...link, when: "thrown" } : link))
    : links;
}

function at(whole: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Group)?.[key], whole);
}

/**
 * Aims each link that `isMeant` picks at `target`, or with null removes it. An outcome goes with its last target,
 * since with none it would do something else, such as open the nearest door.
 */
export function retargeted<Definition>(
  definition: Definition,
  isMeant: (link: Link) => boolean,
  target: Target | null,
): Definition {
  const copy = JSON.parse(JSON.stringify(definition)) as Definition;
  // From the end, so that a removal moves no row that is still to come.
  for (const link of linksIn(copy).filter(isMeant).reverse()) {
    const targets = at(copy, link.path) as Target[];
    const place = link.target ? targets.indexOf(link.target) : 0;
    if (link.target) targets.splice(place, 1);
    if (target && !targets.some(({ uuid }) => uuid === target.uuid)) targets.splice(place, 0, { ...target });
    if (targets.length > 0 || !link.isOutcome) continue;
    const outcomes = at(copy, link.path.slice(0, -2)) as Outcome[];
    const index = Number(link.path.at(-2));
    const outcome = outcomes[index];
    if (outcome?.kind !== "treasure" || !outcome.text.trim()) outcomes.splice(index, 1);
  }
  return copy;
}
