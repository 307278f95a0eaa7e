// A board's log, in the rows of templates/route/log.hbs.
import { rollTextAt, targetText } from "../../core/mechanics/wording.js";
import type { CheckView, EntryView, RouteView } from "../../core/route/view.js";
import { statisticFor } from "../../systems/statistics.js";
import { dcText } from "../../systems/wording.js";
import { localize } from "../../text.js";
import { describeDamageResult } from "../cards/effect-rows.js";
import { isGap, placeText } from "./places.js";
import { gameKey } from "./wording.js";

const LINES_SHOWN = 40;

type MoveEntry = Extract<EntryView, { kind: "move" }>;

function placeOf(entry: EntryView, view: RouteView): string {
  const place = "to" in entry ? entry.to : "square" in entry ? entry.square : undefined;
  const square = view.squares[typeof place === "number" ? place : -1];
  const from = view.squares[("from" in entry ? entry.from : null) ?? -1];
  return square ? placeText(view, square, from?.route) : "";
}

/** How a step that came off is told. */
type Manner =
  | "start"
  | "descend"
  | "changeRoute"
  | "walk"
  | "cross"
  | "leap"
  | "edge"
  | `${"scramble" | "climb"}${"Up" | "Down"}`;

function mannerOf({ way, from, to }: MoveEntry, view: RouteView): Manner {
  const [here, there] = [view.squares[from ?? -1], view.squares[to]];
  if (!here || !there) return "start";
  if (way === "descend" || way === "changeRoute") return way;
  if (view.scenery === "ice" || view.scenery === "none") return way === "walk" ? "walk" : "cross";
  if (isGap(view, here)) return "leap";
  if (here.row === there.row) return way === "walk" ? "walk" : "edge";
  if (way === "walk") return there.row < here.row ? "scrambleUp" : "scrambleDown";
  return there.row < here.row ? "climbUp" : "climbDown";
}

/** A walk over safe ground is told once, however many squares it took. */
function withWalksJoined(log: EntryView[]): EntryView[] {
  const isWalk = (entry?: EntryView): entry is MoveEntry => entry?.kind === "move" && entry.way === "walk";
  const joined: EntryView[] = [];
  for (const entry of log) {
    const last = joined.at(-1);
    if (isWalk(entry) && isWalk(last) && last.actor === entry.actor)
      joined.splice(-1, 1, { ...entry, from: last.from });
    else joined.push(entry);
  }
  return joined;
}

function checkText({ statistic, roll: made, dc }: CheckView): string {
  const roll = `${statisticFor(statistic).label} ${made ? rollTextAt(made, dc) : "?"}`.trim();
  if (dc === null) return roll;
  const target = made?.dice ? targetText(made.dice, dc).long : dcText(dc);
  // A score to roll under already stands against something, and a ruling has no total.
  const isAgainst = made?.talent === undefined && !made?.ruled;
  return localize(isAgainst ? "TRIALS.Route.against" : "TRIALS.Route.atTarget", { roll, target });
}

function keyOf(entry: EntryView, view: RouteView): string {
  const verdict = entry.check?.passed === false ? "Failed" : "Passed";
  switch (entry.kind) {
    case "move":
      return entry.result === "moved"
        ? `TRIALS.BoardStep.${mannerOf(entry, view)}`
        : `TRIALS.BoardLog.${entry.result}`;
    case "place":
      return typeof entry.to === "number" ? "TRIALS.BoardLog.place" : `TRIALS.BoardPlaced.${entry.to}`;
    case "crumble":
      return `TRIALS.BoardLog.${view.scenery === "ice" ? "breakUp" : "crumble"}`;
    case "answer":
      return `TRIALS.BoardLog.${entry.request}${verdict}`;
    case "scout":
      if (verdict === "Failed") return "TRIALS.BoardLog.scoutFailed";
      if (entry.squares.length === 0) return "TRIALS.BoardLog.scoutNone";
      return entry.squares.length === 1 ? "TRIALS.BoardLog.scoutOne" : "TRIALS.BoardLog.scoutMany";
    case "help":
      return `TRIALS.BoardLog.${entry.kind}${verdict}`;
    case "attack":
      return `TRIALS.BoardLog.${entry.hit ? "hit" : "missed"}`;
    case "kit":
    case "dim":
      return `TRIALS.BoardLog.${entry.kind}${entry.on ? "On" : "Off"}`;
    case "fall":
      if (view.fallText) return "TRIALS.BoardLog.ownFall";
      return `TRIALS.BoardLog.${typeof entry.to === "number" ? "fallTo" : "fall"}`;
    default:
      return `TRIALS.BoardLog.${entry.kind}`;
  }
}

function harmOf(entry: EntryView): string {
  if (entry.dealt) return describeDamageResult(entry.dealt);
  return entry.kind === "struck" ? localize("TRIALS.Effect.damageTotal", { parts: entry.amount }) : "";
}

export interface LogLine {
  text: string;
  result: string | null;
  resultLabel: string | null;
  checkText: string | null;
}

function lineOf(entry: EntryView, view: RouteView): LogLine {
  const { name, otherName: other, total, check, round } = entry;
  const text = localize(gameKey(keyOf(entry, view)), {
    ...{ name, other, round, total: total ?? "?" },
    place: placeOf(entry, view),
    words: ("text" in entry && entry.text) || ("how" in entry && entry.how) || view.fallText,
    amount:
      ("by" in entry && entry.by) ||
      ("amount" in entry && entry.amount) ||
      ("feet" in entry && entry.feet) ||
      ("squares" in entry && entry.squares.length) ||
      0,
    target: entry.kind === "weigh" ? dcText(entry.amount) : "",
    harm: harmOf(entry),
    ending: entry.kind === "end" ? localize(`TRIALS.Ending.${entry.ending}`) : "",
  });
  const result = check && (check.passed ? "success" : "failure");
  return {
    text: check?.isAtCost ? localize("TRIALS.BoardLog.atCost", { line: text }) : text,
    result,
    resultLabel: result && localize(`TRIALS.Result.${result}`),
    checkText: check && checkText(check),
  };
}

/** The latest command first, with what it caused in order. */
export function logLines(view: RouteView, most = LINES_SHOWN): LogLine[] {
  const recent = withWalksJoined(view.log).slice(-LINES_SHOWN);
  const steps = [...new Set(recent.map(({ step }) => step))].reverse().slice(0, most);
  return steps.flatMap((step) => {
    const entries = recent.filter((entry) => entry.step === step);
    // The round that a command brings on is later than all else that it caused.
    const inOrder = entries.toSorted((a, b) => Number(b.kind === "round") - Number(a.kind === "round"));
    return inOrder.map((entry) => lineOf(entry, view));
  });
}
