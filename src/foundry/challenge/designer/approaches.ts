import { template } from "../../../constants.js";
import { SUPPORT_MODIFIER } from "../../../core/challenge/advance.js";
import { type Approach, APPROACH_KINDS, BENEFITS } from "../../../core/challenge/fields/approach.js";
import { MAX_LIMIT } from "../../../core/challenge/fields/common.js";
import type { Phase } from "../../../core/challenge/fields/phase.js";
import { dcOf, type ChallengeSetup } from "../../../core/challenge/setup.js";
import { hasCosts } from "../../../core/mechanics/chances.js";
import { worldDice } from "../../../systems/index.js";
import { dcText, pointsText } from "../../../systems/wording.js";
import { choicesOf, localize } from "../../../text.js";
import {
  fieldBlocks,
  type FormBlock,
  named,
  outcomesBlock,
  shown,
  sectionBody,
} from "../../editors/blocks.js";
import type { Field, Fields } from "../../forms/fields.js";
import { skillChoices } from "../../trial/characters.js";
import { asLabel } from "../wording.js";
import { movesBlock } from "./moves.js";
import { approachChoices, type Design } from "./names.js";

export const LIMIT = { min: 1, max: MAX_LIMIT };

/** An exact target is stored without the shift, and the named ones are labelled with it. `above` is its phase's. */
export function dcField(own: Fields, setup: ChallengeSetup, above: Approach["dc"] = null): Field {
  const usual = above ?? setup.definition.difficulty;
  const difficulty = typeof usual === "number" ? dcText(usual) : localize(`TRIALS.Difficulty.${usual}`);
  const label = localize(above === null ? "TRIALS.Challenge.asOverall" : "TRIALS.Design.asAbove", {
    difficulty,
  });
  return own.dcOrUsual("dc", label, (one) => dcOf(setup, one));
}

/** What is worth seeing while its details are folded away. */
function badgesOf({ skills, kind, hidden, cap, moves }: Approach): string[] {
  return shown([
    skills.length === 0 && localize("TRIALS.Challenge.anySkill"),
    kind !== "primary" && localize(`TRIALS.ApproachKind.${kind}`),
    hidden && localize("TRIALS.Knows.hidden"),
    cap !== null && localize("TRIALS.Approach.capped", { cap }),
    moves !== null &&
      localize(moves.some(({ track }) => track === "secrets") ? "TRIALS.Move.discovers" : "TRIALS.Move.own"),
  ]);
}

function detailsOf(own: Fields, approach: Approach, design: Design, phase?: Phase): FormBlock[] {
  const isUnlockable = (other: Approach): boolean => other.hidden && other !== approach;
  const unlockable = approachChoices(design.written, phase, approach.unlocks, isUnlockable);
  const support = { bonus: pointsText(SUPPORT_MODIFIER), penalty: pointsText(-SUPPORT_MODIFIER) };
  const benefits = choicesOf(BENEFITS, (benefit) => asLabel(localize(`TRIALS.Benefit.${benefit}`, support)));
  const mayCost = hasCosts(worldDice()) || approach.onCost.length > 0;
  return shown([
    ...fieldBlocks([
      own.select("kind", "TRIALS.Approach.kind", named(APPROACH_KINDS, "TRIALS.ApproachKind.")),
      approach.kind === "support" && own.select("benefit", "TRIALS.Approach.benefit", benefits),
      own.number("cap", "TRIALS.Approach.cap", LIMIT, { placeholder: localize("TRIALS.Form.none") }),
      own.checkbox("hidden", "TRIALS.Approach.hidden"),
      unlockable.length > 0 && own.tags("unlocks", "TRIALS.Approach.unlocks", unlockable),
      own.text("text.try", "TRIALS.Approach.try"),
      own.text("text.pass", "TRIALS.Approach.pass"),
      own.text("text.fail", "TRIALS.Approach.fail"),
      own.toggle("moves", "TRIALS.Move.own"),
    ]),
    approach.moves !== null && movesBlock(own, design, "TRIALS.Move.list"),
    outcomesBlock(own, "onPass", "TRIALS.Approach.onPass"),
    mayCost && outcomesBlock(own, "onCost", "TRIALS.Approach.onCost"),
    outcomesBlock(own, "onFail", "TRIALS.Approach.onFail"),
  ]);
}

/** A phase's approaches, or the challenge's own. */
export function approachesBlock(fields: Fields, design: Design, phase?: Phase): FormBlock {
  const { written, setup } = design;
  const { approaches } = phase ?? written;
  const rows = approaches.map((approach, index) => {
    const own = fields.within(`approaches.${index}`);
    return {
      id: fields.pathOf(`approaches.${index}`),
      badges: badgesOf(approach),
      canRemove: phase !== undefined || approaches.length > 1,
      name: own.text("name", "TRIALS.Approach.name"),
      skills: own.tags("skills", "TRIALS.Challenge.skills", skillChoices(approach.skills)),
      dc: dcField(own, setup, phase?.dc),
      body: () => sectionBody(detailsOf(own, approach, design, phase)),
    };
  });
  const isShared = !phase && written.phases.some(({ side }) => !side);
  const usualHint =
    phase && rows.length === 0 ? "TRIALS.Phase.anySkillHint" : "TRIALS.Challenge.approachesHint";
  const context = {
    rows,
    path: fields.pathOf("approaches"),
    label: isShared ? "TRIALS.Design.sharedApproaches" : "TRIALS.Challenge.approaches",
    hint: isShared ? "TRIALS.Design.sharedApproachesHint" : (!phase || rows.length === 0) && usualHint,
  };
  return { panel: { template: template("challenge/designer/approaches"), context } };
}

/** Each approach's target for this party, which follows the GM's typing. */
export function showTargets(form: HTMLElement, { written, setup }: Design): void {
  for (const badge of form.querySelectorAll<HTMLElement>("[data-approach-dc]")) {
    const path = badge.dataset.approachDc ?? "";
    const dcs = [`${path}.dc`, path.replace(/approaches\.\d+$/, "dc")];
    const [own, above] = dcs.map(
      (one) => foundry.utils.getProperty(written, one) as Approach["dc"] | undefined,
    );
    badge.textContent = dcText(dcOf(setup, own ?? above ?? null));
  }
}
