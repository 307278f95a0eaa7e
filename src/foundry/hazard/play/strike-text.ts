// An action's words for the GM, with a button for each save, check and damage that they mention.
import { actionFor, type Mention, type MentionedRoll, mentionsIn } from "../../../core/hazard/mentions.js";
import type { Strike } from "../../../core/hazard/state-fields/strike.js";
import type { Hazard } from "../../../core/hazard/state.js";
import type { DamageType } from "../../../core/trial/names.js";
import { refuse } from "../../../core/trial/refusals.js";
import { dcText } from "../../../systems/wording.js";
import { listOf, localize, notifyRefusal, signed } from "../../../text.js";
import { sendOrWarn } from "../../authority/send.js";
import { selectedTokens, targetedTokens } from "../../map/tokens.js";
import type { ActionData } from "../../ui/actions.js";
import { actorsOf } from "../creatures.js";
import type { HazardInPlay } from "../models.js";
import { askWho, candidatesFor } from "./gm-dialogs.js";
import { checkText, defenceLabel, saveLabel } from "./labels.js";

function rollLabel({ save, skill = "", dc, bonus }: MentionedRoll, usualDc: number): string {
  if (save === "check") return checkText(skill, dc ?? usualDc);
  const name = save === "ac" ? defenceLabel(save) : saveLabel(save);
  return bonus === undefined
    ? localize("TRIALS.Mention.save", { save: name, target: dcText(dc ?? usualDc) })
    : localize("TRIALS.Hazard.attackLine", { bonus: signed(bonus), save: name });
}

/** "2d6 fire". */
export function damageText({ amount, type }: { amount: string; type: DamageType }): string {
  return localize("TRIALS.Mention.damage", { dice: amount, type: localize(`TRIALS.DamageType.${type}`) });
}

function labelOf({ roll, damage, isHalved }: Mention, usualDc: number): string {
  const amounts = damage.map((part) =>
    part.isOngoing ? localize("TRIALS.Mention.ongoing", { damage: damageText(part) }) : damageText(part),
  );
  if (!roll) return localize("TRIALS.Mention.alone", { damage: listOf(amounts) });
  if (amounts.length === 0) return rollLabel(roll, usualDc);
  const words = { roll: rollLabel(roll, usualDc), damage: listOf(amounts) };
  return localize(isHalved ? "TRIALS.Mention.halved" : "TRIALS.Mention.tied", words);
}

interface TextPanel {
  strike: string;
  text: string;
  mentions: { label: string; glyph: string }[];
}

export function textPanel({ id, text, dc }: Strike): TextPanel | null {
  if (!text) return null;
  const mentions = mentionsIn(text).map((mention) => ({
    label: labelOf(mention, dc),
    glyph: mention.roll ? "fa-dice" : "fa-burst",
  }));
  return { strike: id, text, mentions };
}

function meantBy({ victims }: Strike): string[] {
  const choices = [
    ...[targetedTokens(), selectedTokens()].map((tokens) => tokens.flatMap(actorsOf).map(({ uuid }) => uuid)),
    victims.filter(({ result }) => result !== "spared").map(({ actor }) => actor),
  ];
  return [...new Set(choices.find((actors) => actors.length > 0))];
}

export async function callForMention(
  document: HazardInPlay,
  hazard: Hazard,
  data: ActionData,
): Promise<void> {
  const strike = hazard.state.strikes.find(({ id }) => id === data.strike);
  const mention = strike && mentionsIn(strike.text)[Number(data.mention)];
  if (!strike || !mention) return notifyRefusal(refuse("alreadySettled"));
  const [meant, title] = [meantBy(strike), labelOf(mention, strike.dc)];
  const actors =
    meant.length > 0 ? meant : (await askWho(title, candidatesFor(hazard), [], { needsSome: true }))?.actors;
  const action = { ...actionFor(mention, strike.dc), name: strike.name };
  if (actors) await sendOrWarn(document, { type: "callFor", actors, action });
}
