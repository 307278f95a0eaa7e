// The log, less what its reader may not know.
import { degreeOf, withBonusOwed } from "../mechanics/judge.js";
import type { Ledger } from "../trial/ledger.js";
import { damageResult, type DamageResult, entriesFor } from "../trial/results.js";
import type { RollResult } from "../trial/roll.js";
import type { Check, LogEntry, LogEvent } from "./log.js";
import { climberOf } from "./queries.js";
import type { StartedState } from "./state.js";

export interface LogAccess {
  isGm: boolean;
  allDcs: boolean;
  /** The squares that they can see. Null for all of them. */
  inSight: Set<number> | null;
}

export interface CheckView extends Pick<Check, "statistic" | "bonus" | "passed"> {
  /** Null where it is kept from players. */
  dc: number | null;
  roll: Pick<RollResult, "total" | "dice" | "talent" | "mark" | "ruled"> | null;
  isAtCost: boolean;
}

type Shown<Event> = Event extends unknown
  ? Omit<Event, "check" | "total"> & {
      /** The command that caused it, which is what `undo` names. */
      step: string;
      round: number;
      /** Of its `actor` and its `other`; blank where it has none. */
      name: string;
      otherName: string;
      check: CheckView | null;
      /** Of a mishap or an attack. */
      total: number | null;
      /** What came of the damage, where someone was struck. */
      dealt?: DamageResult;
    }
  : never;

export type EntryView = Shown<LogEvent>;

/** Oldest first. */
export function entryViews(state: StartedState, ledger: Ledger, access: LogAccess): EntryView[] {
  return state.log.flatMap((entry) => {
    const isAnyoneStruck = entry.events.some(({ kind }) => kind === "struck");
    const hits = isAnyoneStruck
      ? entriesFor(ledger, entry.id).filter(({ effect }) => effect.kind === "rolledDamage")
      : [];
    const events = entry.events.flatMap((event) => partInSight(event, access));
    return events.map((event) => {
      const view = entryView(state, entry, event, access);
      const index =
        view.kind === "struck"
          ? hits.findIndex(({ actors, damage }) => damage && actors[0] === view.actor)
          : -1;
      if (index < 0) return view;
      const dealt = damageResult(hits.splice(index, 1)[0]);
      return { ...view, amount: dealt.damage[0]?.amount ?? 0, dealt };
    });
  });
}

/** That a hold out of sight has changed would tell players that it is there. */
function partInSight(event: LogEvent, { inSight }: LogAccess): LogEvent[] {
  if (!inSight) return [event];
  if (event.kind === "edit") return inSight.has(event.square) ? [event] : [];
  if (!("squares" in event)) return [event];
  const squares = event.squares.filter((id) => inSight.has(id));
  return event.kind === "raise" && squares.length === 0 ? [] : [{ ...event, squares }];
}

/** A roll that was typed in or made from a sheet lacks the board's bonus. */
function checkView(
  { statistic, bonus, passed, ...check }: Check,
  hidesDc: boolean,
  isSecret: boolean,
): CheckView {
  const owed = withBonusOwed(check.roll, bonus);
  const { total, dice, talent, mark, ruled } = owed;
  return {
    ...{ statistic, bonus, passed },
    dc: hidesDc ? null : check.dc,
    roll: isSecret ? null : { total, dice, talent, mark, ruled },
    isAtCost: degreeOf(owed, check.dc, false) === "successAtCost",
  };
}

function entryView(
  state: StartedState,
  { id, round, events }: LogEntry,
  event: LogEvent,
  access: LogAccess,
): EntryView {
  const nameOf = (actor: string | null): string => climberOf(state, actor)?.name ?? "";
  // A mishap's total is built on the margin of the roll, so it is as secret as the roll.
  const isSecret = !access.isGm && events.some((one) => "check" in one && one.check?.roll.secret);
  const hidesDc = !access.allDcs && event.kind === "answer" && event.request === "save";
  const check = "check" in event ? event.check : null;
  return {
    step: id,
    round,
    ...event,
    name: "actor" in event ? nameOf(event.actor) : "",
    otherName: "other" in event ? nameOf(event.other) : "",
    total: "total" in event && !isSecret ? event.total : null,
    check: check && checkView(check, hidesDc, isSecret),
  };
}
