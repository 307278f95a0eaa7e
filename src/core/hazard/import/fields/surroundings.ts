// Gives a hazard the outcomes that its sentences about doors and ground call for.
import { mayAvert, namesArea } from "../effects/leftovers.js";
import type { Passage } from "../effects/passage.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";

/** One that may not hold as it stands is left to the GM. */
export function readSurroundings(reading: Reading, { entries }: Passage): void {
  const { fields } = reading;
  // "The area" is then that of a blast, which need not be the hazard's own.
  const hasBlast = entries.some(({ sentence }) => namesArea(sentence.text));
  for (const entry of entries.filter(({ fate }) => fate === "place")) {
    const { onSprung = [], onCountered = [] } = entry.surroundings ?? {};
    const before = fields.onSprung ?? [];
    const isDoubtful =
      (hasBlast && onSprung.some(({ kind }) => kind === "terrain")) ||
      entries.some(
        (one) => one.fate === "left" && one.sentence.to <= entry.sentence.from && mayAvert(one.sentence.text),
      );
    if (isDoubtful || before.length >= MOST_ENTRIES) entry.fate = "left";
    else {
      reading.mark(entry.sentence, `onSprung.${before.length}`);
      fields.onSprung = [...before, ...onSprung];
      fields.onCountered = [...(fields.onCountered ?? []), ...onCountered];
    }
  }
}
