// The cleaned text of one hazard, read.
import { say } from "../../messages.js";
import { hasTrigger, type HazardDefinition } from "../definition.js";
import { readHeading } from "./fields/heading.js";
import { sectionsOf } from "./layout/sections.js";
import { Reading } from "./reading.js";
import type { Placing, ReadHazard } from "./result.js";
import { StatBlock } from "./stat-block.js";
import { paragraphsOf } from "../../html.js";
import { spanOf } from "./text/spans.js";

const NUMBERS =
  /\bDC \d|\d\s?d\d+\)? (?:[+-] ?\d+\)? )?(?:\w+ ){0,2}damage|\d \w+ damage|[+-]\d+ (?:to hit|vs)|^Trigger\b/im;
const MONSTER = /^(?:Challenge|CR) [\d/]+ \(|\bSTR\b.{0,60}\bDEX\b.{0,60}\bCON\b|\bCreature -?\d+$/ims;
const SPELL = /^Casting Time\b/im;
const HAZARD = /\b(?:traps?|hazards?)\b/i;

/** Null if it may hold a trap. */
export function whyNoHazard(text: string): string | null {
  if (text === "") return say("TRIALS.Reader.empty");
  if (SPELL.test(text)) return say("TRIALS.Reader.spell");
  if (MONSTER.test(text) && !HAZARD.test(text.slice(0, 200))) return say("TRIALS.Reader.monster");
  return NUMBERS.test(text) ? null : say("TRIALS.Reader.noRules");
}

function placingOf(definition: HazardDefinition, hasOwnTrigger: boolean): Placing[] {
  const fillsArea = definition.actions.some(
    ({ blast, aim }) => blast.shape === "area" || (aim && blast.size === 0),
  );
  const does = (wanted: string): boolean => definition.onSprung.some(({ kind }) => kind === wanted);
  const needs: [Placing, boolean][] = [
    ["area", fillsArea || does("terrain")],
    ["door", hasTrigger(definition, "door")],
    ["doors", does("door")],
    ["object", hasTrigger(definition, "object")],
    ["trigger", hasTrigger(definition, "manual") && !hasOwnTrigger],
  ];
  return needs.flatMap(([placing, isNeeded]) => (isNeeded ? placing : []));
}

export function readText(text: string): ReadHazard {
  const [reading, sections] = [new Reading(), sectionsOf(spanOf(text))];
  const name = readHeading(reading, sections);
  new StatBlock(reading, sections).read();
  const [definition, unread] = [reading.definition(), reading.unread()];
  const placing = placingOf(
    definition,
    reading.mishaps.size > 0 || unread.some(({ what }) => what === "trigger"),
  );
  // Even its description gives the mechanism away, so none of it is for players.
  const description = { value: "", gm: paragraphsOf(text) };
  return { name, img: "", description, definition, unread, placing, text, marks: reading.marks() };
}
