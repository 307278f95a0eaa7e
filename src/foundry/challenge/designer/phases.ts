// A challenge's obstacles, people, sources or objectives.
import { presetOf } from "../../../core/challenge/editing/presets.js";
import { MAX_LIMIT } from "../../../core/challenge/fields/common.js";
import { GOAL_HOLDERS, type Phase } from "../../../core/challenge/fields/phase.js";
import { PHASE_RESULTS, type PhaseResult } from "../../../core/challenge/fields/tracks.js";
import { statisticFor } from "../../../systems/statistics.js";
import { localize } from "../../../text.js";
import {
  cellsBlock,
  foldBlock,
  type FormBlock,
  listBlock,
  named,
  outcomesBlock,
  type Shown,
  shown,
} from "../../editors/blocks.js";
import type { Fields } from "../../forms/fields.js";
import { approachesBlock, dcField, LIMIT } from "./approaches.js";
import {
  type Design,
  endingChoices,
  numberedPhase,
  orMissing,
  phaseChoices,
  phaseName,
  summaryOf,
  wordingOf,
} from "./names.js";
import { canReroll } from "./rolling.js";
import { secretsBlock, secretsLabel, thresholdsBlock } from "./thresholds.js";

function isAboutPeople({ written: { format } }: Design): boolean {
  return format === "influence" || format === "negotiation";
}

function phaseSummary({ side, approaches }: Phase, { setup }: Design, index: number): string {
  const { goal = 0, isForEach } = setup.phases[index] ?? {};
  const skills = new Set(approaches.flatMap(({ skills }) => skills));
  return summaryOf([
    side && localize("TRIALS.Phase.aside"),
    goal > 0 && localize(isForEach ? "TRIALS.Phase.takesEach" : "TRIALS.Phase.takes", { goal }),
    [...skills].map((skill) => statisticFor(skill).label).join(", ") || localize("TRIALS.Challenge.anySkill"),
  ]);
}

function exitBlocks(own: Fields, phase: Phase, result: PhaseResult, { written }: Design): FormBlock[] {
  const ahead = [...phaseChoices(written, () => true), ...endingChoices(written)];
  const text = result === "passed" ? `TRIALS.PhasePassed.${wordingOf(written)}` : "TRIALS.Phase.failedText";
  return [
    cellsBlock([
      own.prose(`${result}.text`, text),
      own.tags(`${result}.next`, `TRIALS.PhaseNext.${result}`, orMissing(ahead, phase[result].next)),
    ]),
    outcomesBlock(own, `${result}.outcomes`, `TRIALS.PhaseOutcomes.${result}`),
  ];
}

function endBlocks(own: Fields, phase: Phase, design: Design): FormBlock[] {
  const none = { placeholder: localize("TRIALS.Form.none") };
  return [
    cellsBlock([
      own.number("failures", "TRIALS.Phase.failures", LIMIT, none),
      own.number("rounds", "TRIALS.Phase.rounds", LIMIT, none),
      own.checkbox("side", "TRIALS.Phase.side"),
    ]),
    ...PHASE_RESULTS.flatMap((result) => exitBlocks(own, phase, result, design)),
    { hint: "TRIALS.Phase.nextHint" },
  ];
}

/** What its format is about is in plain sight, and the rest is folded away. */
function phaseBlocks(own: Fields, phase: Phase, design: Design): Shown<FormBlock> {
  const { format } = design.written;
  const thresholds = thresholdsBlock(own, design, phase);
  const secrets = [secretsBlock(own, design, phase), { hint: "TRIALS.Happening.secretsHint" }];
  const fold = (name: string, label: string, isUsed: boolean, blocks: FormBlock[]): FormBlock =>
    foldBlock(own, `${name}Fold`, { label, isUsed }, blocks);
  return [
    approachesBlock(own, design, phase),
    format === "influence"
      ? thresholds
      : fold("thresholds", "TRIALS.Happening.thresholds", phase.thresholds.length > 0, [thresholds]),
    ...(isAboutPeople(design)
      ? secrets
      : [fold("secrets", secretsLabel(design), phase.secrets.length > 0, secrets)]),
    fold("end", "TRIALS.Phase.end", false, endBlocks(own, phase, design)),
  ];
}

/** A new person or source is like the format's first, so that it plays with nothing filled in. */
function freshPhase(design: Design): Partial<Phase> {
  const { written } = design;
  const like = isAboutPeople(design) || written.format === "research" ? presetOf(written).phases[0] : {};
  return { ...like, id: "", name: numberedPhase(written, written.phases.length) };
}

export function phasesBlock(fields: Fields, design: Design): FormBlock {
  const { written, setup } = design;
  const wording = wordingOf(written);
  return listBlock<Phase>(fields, "phases", {
    ...{ label: `TRIALS.PhaseList.${wording}`, add: `TRIALS.AddPhase.${wording}`, fresh: freshPhase(design) },
    ...{ most: 50, folds: true, isOrdered: true },
    title: (_phase, index) => phaseName(written, index),
    summary: (phase, index) => phaseSummary(phase, design, index),
    picture: ({ picture }) => picture,
    tool: (phase, name) =>
      canReroll(written, phase) && {
        action: "rerollPhase",
        icon: "fa-dice",
        caption: localize("TRIALS.Design.reroll", { name }),
      },
    fields: (own) =>
      shown([
        own.text("name", "TRIALS.Form.name"),
        own.image("picture", isAboutPeople(design) ? "TRIALS.Design.portrait" : "TRIALS.Design.picture"),
        own.prose("text", "TRIALS.Phase.text"),
      ]),
    blocks: (own, phase, index) => [
      cellsBlock([
        dcField(own, setup),
        own.number(
          "goal",
          `TRIALS.PhaseGoal.${wording}`,
          { min: 0, max: MAX_LIMIT },
          { placeholder: setup.phases[index]?.goal },
        ),
        own.select("goalFor", "TRIALS.Phase.goalFor", named(GOAL_HOLDERS, "TRIALS.GoalHolder.")),
      ]),
      ...phaseBlocks(own, phase, design),
    ],
  });
}
