// A lock in the GM's sidebar, and each try in chat.
import { type LockDefinition, WAYS } from "../../core/lock/definition.js";
import { type Entry, isLocked, isTry, type Lock, type Try } from "../../core/lock/state.js";
import { playerView, tryView } from "../../core/lock/view.js";
import { rollTextAt } from "../../core/mechanics/wording.js";
import { statisticFor } from "../../systems/statistics.js";
import { dcText } from "../../systems/wording.js";
import { listOf, localize } from "../../text.js";
import { namesOf } from "../outcomes/links.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import type { Card, SidebarPanel } from "../trial/features.js";
import { holdersOf } from "../trial/holders.js";
import type { Panel } from "../ui/templates.js";
import { dcOf, lockOf, thingsOf } from "./pages.js";

const ENTRIES_SHOWN = 8;

/** A player knows of a lock once somebody has worked on it. */
export function viewOf(page: TrialDocument): unknown {
  const lock = lockOf(page);
  const view = lock && playerView(lock);
  return game.user.isGM || view?.tries.length ? view : null;
}

function linesOf(definition: LockDefinition): string[] {
  const { targets, key, trap } = definition;
  const ways = WAYS.flatMap((way) => {
    const skill = definition[way] && statisticFor(definition[way].skill).label;
    return skill ? localize(`TRIALS.LockTerms.${way}`, { skill, target: dcText(dcOf(definition, way)) }) : [];
  });
  const keys = listOf([key.name, ...key.items.map(({ name }) => name)].filter(Boolean), "disjunction");
  return [
    targets.length > 0 ? namesOf(targets) : localize("TRIALS.Lock.pattern"),
    ...ways,
    keys && localize("TRIALS.LockTerms.key", { names: keys }),
    trap.targets.length > 0 ? localize("TRIALS.LockTerms.trap", { names: namesOf(trap.targets) }) : "",
  ].filter(Boolean);
}

export function describe(definition: LockDefinition): string {
  return linesOf(definition).join(" · ");
}

function textOf(entry: Entry): string {
  if (!isTry(entry)) return localize(`TRIALS.LockTurned.${entry.kind}`);
  const { way, name, passed } = tryView(entry);
  if (way === "key") return localize("TRIALS.Lock.usedKey", { name });
  return localize(passed ? `TRIALS.LockPassed.${way}` : `TRIALS.LockFailed.${way}`, { name });
}

interface LogLine {
  entry: string;
  text: string;
  result?: string;
  resultLabel?: string;
  checkText?: string;
  correction?: { passed: boolean; label: string };
}

/** For the GM alone. */
function lineOf(entry: Entry): LogLine {
  const line = { entry: entry.id, text: textOf(entry) };
  if (!isTry(entry) || !entry.check) return line;
  const [{ roll, dc }, { passed }] = [entry.check, tryView(entry)];
  const result = passed ? "success" : "failure";
  return {
    ...{ ...line, result, resultLabel: localize(`TRIALS.RollVerdict.${result}`) },
    checkText: localize("TRIALS.Lock.check", { roll: rollTextAt(roll, dc), target: dcText(dc) }),
    correction: {
      passed: !passed,
      label: localize(passed ? "TRIALS.Lock.makeFailure" : "TRIALS.Lock.makeSuccess"),
    },
  };
}

function warningsOf(page: TrialDocument, { definition }: Lock): string[] {
  const placed = [...definition.targets, ...definition.trap.targets].filter(({ uuid }) =>
    uuid.startsWith("Scene."),
  );
  const gone = placed.filter(({ uuid }) => !findDocument(uuid));
  const isUnopenable = ({ actor }: TokenDocument): boolean =>
    !!actor && !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
  const tokens = thingsOf(page).filter((thing) => thing instanceof TokenDocument);
  return [
    ...gone.map(({ name }) => localize("TRIALS.Target.gone", { name })),
    ...tokens.filter(isUnopenable).map(({ name }) => localize("TRIALS.Lock.noPermission", { name })),
  ];
}

/** One whose door has gone is shown on every scene, or it could never be found. */
export function tracker(page: TrialDocument): SidebarPanel | null {
  const [lock, things] = [game.user.isGM && lockOf(page), thingsOf(page)];
  const isHere = things.some(({ parent }) => parent === game.scenes.current);
  if (!lock || (things.length > 0 && !isHere)) return null;
  const entries = lock.state.log.filter(({ isUndone }) => !isUndone);
  const isShut = isLocked(lock.state);
  const others = things.flatMap(({ uuid }) => holdersOf(uuid)).filter(({ document }) => document !== page);
  const heldBy = listOf([...new Set(others.map(({ document }) => document))].map(({ name }) => name));
  const context = {
    ...{ uuid: page.uuid, name: page.name, isPlaced: isHere, isLocked: isShut },
    lines: [
      ...linesOf(lock.definition),
      ...(heldBy ? [localize("TRIALS.Lock.heldBy", { names: heldBy })] : []),
    ],
    warnings: warningsOf(page, lock),
    log: entries.slice(-ENTRIES_SHOWN).map(lineOf),
    canRoll: WAYS.some((way) => lock.definition[way]),
    hasSpentTries: isShut && entries.slice(-1).some(isTry),
  };
  const badge = localize(isShut ? "TRIALS.Lock.locked" : "TRIALS.Lock.unlocked");
  const brief = { uuid: page.uuid, name: page.name, badge, glyph: isShut ? "fa-lock" : "fa-lock-open" };
  const needsAttention = context.warnings.length > 0;
  return { group: isHere ? "scene" : "prepared", template: "lock/row", context, brief, needsAttention };
}

function tryAt({ state }: Lock, key: string): Try | undefined {
  return state.log.filter(isTry).find(({ id }) => id === key);
}

export function card({ name }: TrialDocument, lock: Lock, key: string): Card | null {
  const entry = tryAt(lock, key);
  if (!entry) return null;
  const text = entry.isUndone ? localize("TRIALS.Lock.undone", { name: entry.name }) : textOf(entry);
  const context = { name, text, isOpen: !entry.isUndone && tryView(entry).passed };
  return { template: "lock/card", context, audience: "everyone", stage: "tried" };
}

export function cardControls(_page: TrialDocument, lock: Lock, key: string): Panel | null {
  const entry = game.user.isGM && tryAt(lock, key);
  return entry && !entry.isUndone ? { template: "lock/card-controls", context: lineOf(entry) } : null;
}
