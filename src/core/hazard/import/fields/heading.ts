// A hazard's name, level and kind.
import { LEVELS } from "../../../rulesets/rule-set.js";
import { RANKS, ROLES } from "../../definition.js";
import { whole } from "../documents/source.js";
import { pattern, words } from "../grammar/words.js";
import { FOURTH_EDITION_LINE, isHeading, PATHFINDER_LINE } from "../layout/headings.js";
import type { Section } from "../layout/sections.js";
import type { Reading } from "../reading.js";
import { matched, shorten, type Span, titleCase } from "../text/spans.js";

const LEVEL = /\b(?:levels?|hazard) (-?\d{1,2})/i;
const LONGEST_NAME = 200;

function nameIn({ text }: Span): string {
  const name = isHeading(text)
    ? ((PATHFINDER_LINE.exec(text) ?? FOURTH_EDITION_LINE.exec(text))?.groups?.name ?? "")
    : text;
  return shorten(name === name.toUpperCase() ? titleCase(name) : name, LONGEST_NAME);
}

/** Of a range of levels, it takes the lowest. Gives the name. */
export function readHeading(reading: Reading, sections: Section[]): string {
  const lines = sections.filter(({ label }) => label === "heading").map((section) => section.whole);
  for (const line of lines.filter(({ text }) => isHeading(text))) {
    const match = LEVEL.exec(line.text);
    const level = whole(match?.[1], LEVELS.min, LEVELS.max);
    if (match && level === null) reading.leave(line, "level");
    else if (match && level !== null) {
      reading.fields.level ??= level;
      reading.mark(matched(line, match), "level");
    }
    const { rank, role } = FOURTH_EDITION_LINE.exec(line.text.toLowerCase())?.groups ?? {};
    reading.fields.rank ??= RANKS.find((one) => one === rank);
    // A lurker of ours withdraws every other round, which its text need not.
    reading.fields.role ??= ROLES.find((one) => one === role && one !== "lurker");
    if (/^hazard XP|\b(?:environmental|simple|complex) hazard/i.test(line.text))
      reading.fields.quarry = "everyone";
  }
  return lines.map(nameIn).find(Boolean) ?? "";
}

const TRAIT =
  words(`common uncommon rare unique complex simple mechanical magical environmental haunt trap fungus
  consumable electricity fire cold acid sonic poison arcane divine occult primal curse clockwork alchemical steam tech
  evocation necromancy abjuration conjuration enchantment illusion transmutation`);
/** Pathfinder's line of traits. */
export const TRAITS = pattern(String.raw`^(?:${TRAIT}(?:,? |\.?$)){1,12}$`);

export function readTraits(reading: Reading, line: Span): void {
  if (/\benvironmental\b/i.test(line.text)) reading.fields.quarry = "everyone";
}
