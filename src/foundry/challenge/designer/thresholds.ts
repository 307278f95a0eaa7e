// What happens once: at a threshold, or as a secret is discovered.
import { type Phase, type Secret, SECRET_KINDS } from "../../../core/challenge/fields/phase.js";
import { PHASE_RESULTS, type Threshold, type Track } from "../../../core/challenge/fields/tracks.js";
import { localize } from "../../../text.js";
import {
  cellsBlock,
  foldBlock,
  type FormBlock,
  listBlock,
  named,
  outcomesBlock,
  type Shown,
} from "../../editors/blocks.js";
import type { Field, Fields } from "../../forms/fields.js";
import { skillChoices } from "../../trial/characters.js";
import { speaksOfDcs } from "../wording.js";
import { AMOUNTS } from "./moves.js";
import {
  approachChoices,
  type Design,
  endingChoices,
  labelIn,
  oneOrNone,
  phaseChoices,
  summaryOf,
  wordingOf,
} from "./names.js";
import { shiftedBy, shiftField } from "./shifts.js";

type Happening = Threshold | Secret;

function shiftCells(own: Fields, { dcShift, skills }: Happening, { setup }: Design): FormBlock {
  const label = localize(speaksOfDcs() ? "TRIALS.Happening.dcShift" : "TRIALS.Happening.targetShift");
  return cellsBlock([
    { ...shiftField(own, shiftedBy(setup, dcShift)), label, hint: undefined },
    own.tags("skills", "TRIALS.Happening.skills", skillChoices(skills)),
  ]);
}

function approachCells(own: Fields, one: Happening, { written }: Design, phase?: Phase): FormBlock {
  const hidden = approachChoices(written, phase, one.reveals, (approach) => approach.hidden);
  const all = approachChoices(written, phase, one.closes, () => true);
  return cellsBlock([
    hidden.length > 0 && own.tags("reveals", "TRIALS.Happening.reveals", hidden),
    own.tags("closes", "TRIALS.Happening.closes", all),
  ]);
}

function endingFields(own: Fields, threshold: Threshold, { written }: Design): Shown<Field> {
  const { opens, ending, offer, endsPhase } = threshold;
  const endings = endingChoices(written);
  const sides = phaseChoices(written, ({ id, side }) => side || id === opens);
  const results = oneOrNone(
    named(PHASE_RESULTS, "TRIALS.EndsPhase."),
    null,
    localize("TRIALS.Happening.goesOn"),
  );
  return [
    own.select("offer", "TRIALS.Happening.offer", oneOrNone(endings, offer)),
    own.select("ending", "TRIALS.Happening.ending", oneOrNone(endings, ending)),
    (sides.length > 0 || opens !== null) &&
      own.select("opens", "TRIALS.Happening.opens", oneOrNone(sides, opens)),
    (written.phases.length > 0 || endsPhase !== null) &&
      own.select("endsPhase", `TRIALS.ThisPhase.${wordingOf(written)}`, results),
  ];
}

function thresholdSummary({ text, offer, ending, stops, opens }: Threshold, { written }: Design): string {
  const endings = endingChoices(written);
  const phases = phaseChoices(written, () => true);
  return summaryOf([
    offer !== ending && offer && localize("TRIALS.Happening.offers", { name: labelIn(endings, offer) }),
    ending && localize("TRIALS.Happening.endsWith", { name: labelIn(endings, ending) }),
    stops && localize("TRIALS.Happening.endsIt"),
    opens && localize("TRIALS.Happening.brings", { name: labelIn(phases, opens) }),
    text,
  ]);
}

function doesMoreThanTell(threshold: Threshold): boolean {
  const { outcomes, reveals, closes, dcShift, endsPhase, opens, ending, stops, offer } = threshold;
  return [outcomes, reveals, closes, dcShift, endsPhase, opens, ending, stops, offer].flat().some(Boolean);
}

export function thresholdName({ at }: Threshold): string {
  return localize("TRIALS.Happening.title", { at });
}

/** One past the last, as far as there is room. */
export function nextThreshold(holder: Track | Phase): number {
  const most = ("max" in holder ? holder.max : holder.goal || null) ?? AMOUNTS.max;
  return Math.min(most, Math.max(0, ...holder.thresholds.map(({ at }) => at)) + 1);
}

export function thresholdsBlock(fields: Fields, design: Design, holder: Track | Phase): FormBlock {
  const phase = "goal" in holder ? holder : undefined;
  const areFacts = !phase && design.written.format === "research";
  return listBlock<Threshold>(fields, "thresholds", {
    label: areFacts ? "TRIALS.Happening.facts" : "TRIALS.Happening.thresholds",
    add: areFacts ? "TRIALS.Happening.addFact" : "TRIALS.Happening.addThreshold",
    ...{ most: 30, folds: true, fresh: { at: nextThreshold(holder) } },
    title: thresholdName,
    summary: (threshold) => thresholdSummary(threshold, design),
    fields: (own) => [
      own.number("at", "TRIALS.Happening.at", AMOUNTS),
      own.prose("text", areFacts ? "TRIALS.Happening.learned" : "TRIALS.Happening.text"),
    ],
    blocks: (own, threshold) => [
      foldBlock(own, "effects", { label: "TRIALS.Happening.more", isUsed: doesMoreThanTell(threshold) }, [
        cellsBlock(endingFields(own, threshold, design)),
        cellsBlock([own.checkbox("stops", "TRIALS.Happening.stops")]),
        shiftCells(own, threshold, design),
        approachCells(own, threshold, design, phase),
        outcomesBlock(own, "outcomes", "TRIALS.Happening.outcomes"),
      ]),
    ],
  });
}

export function secretName({ kind }: Secret): string {
  return localize(`TRIALS.SecretKind.${kind}`);
}

export function secretsBlock(fields: Fields, design: Design, phase: Phase): FormBlock {
  const wording = wordingOf(design.written);
  const kind = { influence: "weakness", negotiation: "motivation" }[wording as string] ?? "fact";
  return listBlock<Secret>(fields, "secrets", {
    ...{ label: secretsLabel(design), add: "TRIALS.Happening.addSecret", fresh: { kind } },
    ...{ most: 20, folds: true, isOrdered: true },
    title: secretName,
    summary: ({ text }) => text,
    fields: (own, secret) => [
      {
        ...own.select("kind", "TRIALS.Approach.kind", named(SECRET_KINDS, "TRIALS.SecretKind.")),
        hint: localize(
          secret.kind === "resistance" ? "TRIALS.Happening.untilKnown" : "TRIALS.Happening.onceKnown",
        ),
      },
      own.prose("text", "TRIALS.Happening.learned"),
    ],
    blocks: (own, secret) => [
      shiftCells(own, secret, design),
      approachCells(own, secret, design, phase),
      outcomesBlock(own, "outcomes", "TRIALS.Happening.outcomes"),
    ],
  });
}

export function secretsLabel({ written: { format } }: Design): string {
  if (format === "influence") return "TRIALS.Happening.weaknesses";
  return format === "negotiation" ? "TRIALS.Happening.motivations" : "TRIALS.Happening.secrets";
}
