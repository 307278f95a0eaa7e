// Each action of a hazard: when it happens, whom it catches, and what it does.
import { averageDamage, averageHits } from "../../../../core/hazard/damage.js";
import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import { atTier } from "../../../../core/hazard/exact-action.js";
import { type ActionTime, happens, type Hits } from "../../../../core/hazard/fields/action.js";
import { MAX_COUNT } from "../../../../core/hazard/fields/common.js";
import { hasVictims } from "../../../../core/hazard/action-numbers.js";
import { castsSpell } from "../../../../core/hazard/numbers.js";
import { isSplash } from "../../../../core/hazard/targets.js";
import { dcText } from "../../../../systems/wording.js";
import { localize, signed } from "../../../../text.js";
import { worldRules } from "../../../settings.js";
import { defenceLabel, isAttack, saveLabel } from "../../play/labels.js";
import { hazardSettings } from "../../settings.js";
import { nameAt } from "../names.js";
import { effectLines, isBasicSave, outcomeNames } from "./effects.js";
import {
  joined,
  led,
  listed,
  marked,
  type Optional,
  phrase,
  strong,
  withCapital,
  type Words,
} from "./marked-text.js";
import { checkWords, feetWords, tenths } from "./measures.js";
import type { Row } from "./rows.js";
import { type ShownAction, shownAction } from "./shown-action.js";
import { tierTable } from "./tiers.js";
import { timingLine } from "./timing.js";

/** The one creature that it is aimed at. */
function targetWords({ definition, written, action, pathOf }: ShownAction): Words {
  const at = (...times: ActionTime[]): boolean => happens(action, ...times);
  // An elite's burst around one target keeps the range that it had.
  const { size } = (action.blast.shape === "target" ? action : written).blast;
  const range =
    written.blast.shape === "target"
      ? feetWords(size, pathOf("blast.size", "size"))
      : feetWords(definition.notice.range, "notice.range");
  const [isSprung, isMet] = [at("sprung", "delay"), at("enter", "startTurn", "endTurn", "afterHit")];
  const key = isSprung ? (isMet ? "whoeverSetsItOff" : "whoeverSetItOff") : "thatCreature";
  const first = phrase(`TRIALS.Block.${key}`);
  const { aim, chooses: count } = action;
  const later = phrase(count && count > 1 ? `TRIALS.AimSeveral.${aim}` : `TRIALS.AimLine.${aim}`, {
    range,
    count: String(count),
  });
  if (count || (!isSprung && !isMet)) return later;
  if (at("delay")) return listed([first, later], "disjunction");
  return at("turn") ? phrase("TRIALS.Block.laterTarget", { first, later }) : first;
}

function victimWords(shown: ShownAction): Words {
  const { action, pathOf } = shown;
  const { shape, size, width, onTarget } = action.blast;
  const onlyAt = (...times: ActionTime[]): boolean =>
    action.when.length > 0 && action.when.every((time) => times.includes(time));
  if (
    (onlyAt("afterHit") && !isSplash(action.blast)) ||
    (shape === "area" && onlyAt("enter", "startTurn", "endTurn", "afterHit"))
  )
    return phrase("TRIALS.Block.thatCreature");
  if (shape === "target") return targetWords(shown);
  const blast = phrase(`TRIALS.BlastLine.${shape}`, {
    size: marked(size, pathOf("blast.size", "size")),
    width: marked(width, pathOf("blast.width")),
  });
  return onTarget && shape !== "area"
    ? phrase("TRIALS.Block.fromTarget", { blast, target: targetWords(shown) })
    : blast;
}

function rollSentence(shown: ShownAction): Words {
  const { action, pathOf } = shown;
  const { save, skill, dc, bonus } = action;
  const [who, dcPath] = [victimWords(shown), pathOf("dc", "dc")];
  if (save === "none") return phrase("TRIALS.Block.noSave", { who });
  if (save === "check")
    return phrase("TRIALS.Block.mustCheck", { who, check: strong(checkWords([skill], dc, dcPath)) });
  const defence = save === "ac" ? defenceLabel(save) : saveLabel(save);
  if (isAttack(save)) {
    const path = save === "ac" ? pathOf("bonus", "bonus") : dcPath;
    const attack = strong(
      phrase("TRIALS.Hazard.attackLine", { save: defence, bonus: marked(signed(bonus), path) }),
    );
    return phrase("TRIALS.Block.attacks", { who, attack });
  }
  const roll = strong(
    phrase("TRIALS.Hazard.saveLine", { save: defence, target: marked(dcText(dc), dcPath) }),
  );
  return phrase(isBasicSave(shown) ? "TRIALS.Block.mustSaveBasic" : "TRIALS.Block.mustSave", {
    who,
    save: roll,
  });
}

function hitsSentence(hits: Hits, path: string): Words {
  const { dice, most, instinct } = hits;
  const terms = joined(
    [
      phrase("TRIALS.Block.hits", {
        dice: joined(
          [
            marked(dice, `${path}.dice`),
            Boolean(instinct) && marked(signed(-(instinct ?? 0)), `${path}.instinct`),
          ],
          "",
        ),
      }),
      instinct === null && localize("TRIALS.Block.lessDexterity"),
      most < MAX_COUNT && phrase("TRIALS.Block.mostHits", { most: marked(most, `${path}.most`) }),
    ],
    ", ",
  );
  const text = dice.includes("d")
    ? phrase("TRIALS.Block.averageHits", { text: terms, average: tenths(averageHits(hits)) })
    : terms;
  return phrase("TRIALS.Block.sentence", { text });
}

function rollLine(shown: ShownAction): Words {
  const { save, shots, mostShotsAtOne: most, hits, reaction, spares, incapacitation } = shown.action;
  return joined([
    withCapital(rollSentence(shown)),
    incapacitation && phrase("TRIALS.Block.incapacitation"),
    spares.length > 0 && phrase("TRIALS.Block.spares", { list: listed(spares) }),
    shots > 1 &&
      phrase(most < shots ? "TRIALS.Block.spreadShots" : "TRIALS.Block.shots", {
        shots: marked(shots, shown.pathOf("shots")),
        most,
      }),
    hits && hitsSentence(hits, shown.pathOf("hits")),
    reaction &&
      save !== "none" &&
      hazardSettings().reactions &&
      localize("TRIALS.Block.reaction", {
        fortune: localize(`TRIALS.Reaction.${reaction.fortune}`),
        misfortune: localize(`TRIALS.Reaction.${reaction.misfortune}`),
      }),
  ]);
}

function averageLine({ definition, written, action, tier }: ShownAction): Optional<Words> {
  const { hits, shots, effects, onFail } = action;
  const average = tenths(averageDamage(definition, atTier(written, tier), worldRules()));
  const dealt = effects.filter(({ kind, degrees }) => kind === "damage" && degrees.includes("failure"));
  const isSummed =
    hits !== null ||
    shots > 1 ||
    onFail.some(({ kind }) => kind === "fall") ||
    dealt.length + onFail.filter(({ kind }) => kind === "damage").length > 1;
  return isSummed && average > 0 && strong(phrase("TRIALS.Block.average", { average }));
}

function linesOf(shown: ShownAction): Optional<Words>[] {
  const { definition, index, written, action, pathOf } = shown;
  const { text, rise, onUse, dc } = action;
  const isStrike = hasVictims(definition, index);
  const isSpell =
    !isStrike && (onUse.some(({ kind }) => kind === "spell") || (index === 0 && castsSpell(definition)));
  return [
    joined([timingLine(definition, written, index), isStrike && rollLine(shown)]),
    isSpell &&
      led(
        phrase("TRIALS.Block.spellDc", { target: marked(dcText(dc), pathOf("dc", "dc")) }),
        victimWords(shown),
      ),
    ...effectLines(shown),
    averageLine(shown),
    rise > 0 && phrase("TRIALS.Block.rises", { distance: strong(feetWords(rise, pathOf("rise"))) }),
    ...outcomeNames(onUse, definition.level, pathOf("onUse")),
    text ? [{ text, isQuoted: true }] : null,
  ];
}

/** A plain trap's one action is its effect. */
export function actionRows(definition: HazardDefinition, sprung: Optional<Words>[]): Row[] {
  const { actions } = definition;
  const effect = localize("TRIALS.Hazard.effect");
  const isPlain = actions.length === 1 && !actions[0]?.name && actions[0]?.when.join() === "sprung";
  const rows = actions.map((action, index): Row => {
    const shown = shownAction(definition, action, index);
    const label = actions.length === 1 && !action.name ? effect : nameAt(definition, "action", index);
    return {
      label,
      lines: [...linesOf(shown), ...(isPlain ? sprung : [])],
      table: tierTable(shown),
      kind: "action",
    };
  });
  return isPlain ? rows : [{ label: localize("TRIALS.Block.sprung"), lines: sprung }, ...rows];
}
