// A hazard in this world's numbers, at the party's level.
import { neverLetsGo } from "../../../core/hazard/countering.js";
import { type HazardDefinition, isSignal, type Trigger } from "../../../core/hazard/definition.js";
import { cluesOf, noticingMode } from "../../../core/hazard/noticing.js";
import { resetsIn } from "../../../core/hazard/numbers.js";
import { hazardXp } from "../../../core/hazard/worth.js";
import { partyLevel } from "../../../systems/index.js";
import { listOf, localize } from "../../../text.js";
import { usesXp, worldRules } from "../../settings.js";
import { clueText, durationOf, headingOf, waitOf } from "../play/labels.js";
import { hazardSettings } from "../settings.js";
import { actionRows } from "./block/actions.js";
import { counterRows } from "./block/counters.js";
import { escalationRow, initiativeRow, movementRow } from "./block/course.js";
import { outcomeNames } from "./block/effects.js";
import { joined, led, marked, type Optional, phrase, unmarked, type Words } from "./block/marked-text.js";
import { checkWords, feetWords } from "./block/measures.js";
import type { Row } from "./block/rows.js";
import { quoted } from "./names.js";

function clueLines(definition: HazardDefinition): Optional<Words>[] {
  const world = hazardSettings();
  const { range, staysHidden } = definition.notice;
  const clues = cluesOf(definition, world).map((clue) => {
    const check = checkWords([clue.skill], clue.dc, `notice.clues.${clue.key.replace(/^\D+/, "")}.dc`);
    const training = clue.training > 0 && `(${localize(`TRIALS.Training.${clue.training}`)})`;
    return led(joined([clue.rung === null ? check : unmarked(check), training]), clueText(clue));
  });
  const mode = localize(`TRIALS.Noticing.${noticingMode(definition, world)}`);
  return [
    ...clues,
    clues.length > 0
      ? phrase("TRIALS.Block.noticing", { mode, range: marked(range, "notice.range") })
      : phrase("TRIALS.Form.none"),
    staysHidden && phrase("TRIALS.Hazard.staysHidden"),
  ];
}

function triggerLine({ kind, count, words, range }: Trigger, index: number, who: string): Words {
  return phrase(
    isSignal(kind) && words.length > 0 ? `TRIALS.SignalLine.${kind}` : `TRIALS.TriggerLine.${kind}`,
    {
      who,
      words: listOf(words.map(quoted), "disjunction"),
      count: marked(count, `triggers.${index}.count`),
      range: feetWords(range, `triggers.${index}.range`),
    },
  );
}

function areaLine({ area, triggers }: HazardDefinition): Words {
  const [width, length, height] = [
    marked(area.width, "area.width"),
    marked(area.length, "area.length"),
    marked(area.height, "area.height"),
  ];
  const size = phrase(`TRIALS.AreaSize.${area.shape}`, { width, length });
  if (area.height > 0) return phrase("TRIALS.Block.high", { size, height });
  // Nobody steps on a door or a lever.
  const isUnderfoot = triggers.some(
    ({ kind }) => !isSignal(kind) && !["door", "object", "manual"].includes(kind),
  );
  return isUnderfoot ? phrase("TRIALS.Block.onFloor", { size }) : size;
}

function triggerLines(definition: HazardDefinition, isPlaced: boolean): Optional<Words>[] {
  const { kind, triggers, quarry } = definition;
  const who = localize(`TRIALS.QuarryMember.${quarry ?? (kind === "trap" ? "party" : "everyone")}`);
  const { dispositions, names, items, kinds } = definition.exempt;
  const exempt = [
    ...dispositions.map((disposition) => localize(`TRIALS.Disposition.${disposition}`)),
    ...names,
    ...kinds,
    ...items.map((item) => localize("TRIALS.Block.carrying", { item })),
  ];
  return [
    ...triggers.map((trigger, index) => triggerLine(trigger, index, who)),
    // A placed hazard's area is its region, which the GM may have reshaped.
    !isPlaced && areaLine(definition),
    exempt.length > 0 && phrase("TRIALS.Block.exempt", { list: listOf(exempt) }),
  ];
}

function sprungLines({ onSprung, level, blocks, glow }: HazardDefinition): Optional<Words>[] {
  return [
    ...outcomeNames(onSprung, level, "onSprung"),
    blocks && phrase("TRIALS.Hazard.blocks"),
    glow > 0 && phrase("TRIALS.Block.glow", { feet: marked(glow, "glow") }),
  ];
}

function resetLine({ reset, resetAfter: count, uses }: HazardDefinition): Words {
  const wait = marked(reset === "rounds" ? durationOf(count, "rounds") : waitOf(count), "resetAfter");
  const how = phrase(`TRIALS.ResetLine.${reset}`, {
    count: marked(count, "resetAfter"),
    resets: resetsIn(count),
    wait,
  });
  if (uses === null || reset === "never" || reset === "manual") return how;
  return phrase(uses === 1 ? "TRIALS.Block.oneUse" : "TRIALS.Block.uses", {
    how,
    uses: marked(uses, "uses"),
  });
}

export interface StatBlock {
  heading: string;
  warning: string;
  xp: string;
  rows: Row[];
}

/** The context of templates/hazard/stat-block.hbs, where each number has its field's path in `data-path`. */
export function statBlock(definition: HazardDefinition, isPlaced = false): StatBlock {
  const { level, onCountered } = definition;
  const rows: Row[] = [
    { label: localize("TRIALS.Hazard.clues"), lines: clueLines(definition) },
    { label: localize("TRIALS.Hazard.trigger"), lines: triggerLines(definition, isPlaced) },
    initiativeRow(definition),
    movementRow(definition),
    ...actionRows(definition, sprungLines(definition)),
    escalationRow(definition),
    ...counterRows(definition),
    { label: localize("TRIALS.Hazard.onCountered"), lines: outcomeNames(onCountered, level, "onCountered") },
    { label: localize("TRIALS.Hazard.reset"), lines: [resetLine(definition)] },
  ];
  return {
    heading: headingOf(definition),
    warning: neverLetsGo(definition) ? localize("TRIALS.Block.neverLetsGo") : "",
    xp: usesXp()
      ? localize("TRIALS.Hazard.xp", { xp: hazardXp(definition, worldRules(), partyLevel()) })
      : "",
    rows: rows
      .map((row) => ({ ...row, lines: row.lines.filter((line) => line && line.length > 0) }))
      .filter(({ lines }) => lines.length > 0),
  };
}
