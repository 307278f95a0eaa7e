// The saves that a hazard is waiting for, and those that a new roll could replace.
import { cardOf } from "../../../core/hazard/ailments.js";
import { saveFor } from "../../../core/hazard/durations.js";
import { REACTIONS } from "../../../core/hazard/fields/action.js";
import { detectionDc } from "../../../core/hazard/noticing.js";
import type { Strike } from "../../../core/hazard/state-fields/strike.js";
import type { Ailment } from "../../../core/hazard/state-fields/ailment.js";
import type { Note } from "../../../core/hazard/state-fields/note.js";
import type { Hazard, HazardState } from "../../../core/hazard/state.js";
import { keepFor, saveAgainst } from "../../../core/hazard/strike.js";
import { statisticFor } from "../../../systems/statistics.js";
import { againstText } from "../../../systems/wording.js";
import { localize } from "../../../text.js";
import { sendOrWarn } from "../../authority/send.js";
import { wasJustDeleted } from "../../rolls/chat-rolls.js";
import { isLeftToGm, requestRows } from "../../rolls/requests.js";
import { isMineToRoll } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import type { OpenRequest, RollRequest, RollTarget } from "../../trial/features.js";
import { noticeSaveOf } from "../creatures.js";
import { type HazardInPlay, hazardsInPlay } from "../models.js";
import { trialOf } from "../reading.js";
import { rollSourceOf } from "../roll-source.js";
import { hazardSettings } from "../settings.js";
import { rollAudience } from "./audience.js";
import { fortuneText, harmName } from "./labels.js";

/** `cards` are the keys of the cards that ask for it. `askedAt` changes each time that it is asked for again. */
export type OpenSave = OpenRequest & { cards?: string[]; askedAt?: string };

function against(
  dc: number,
  isWitnessed: boolean,
): Pick<OpenSave, "isSave" | "dc" | "trueDc" | "isHidden" | "silent"> {
  // Even a private roll shows players that somebody rolled.
  return { isSave: true, dc, trueDc: dc, isHidden: !isWitnessed, silent: !isWitnessed };
}

function strikeSaves(document: HazardInPlay, { definition, state }: Hazard): OpenSave[] {
  return state.strikes.flatMap((strike) =>
    strike.victims.flatMap(({ actor, result, reaction, isHidden }, victim): OpenSave[] => {
      if (result !== "waiting") return [];
      const { statistic, dc } = saveAgainst(strike);
      const keep = keepFor(strike, reaction);
      const name = state.revealed || state.witnesses.includes(actor) || game.user.isGM ? strike.name : "";
      const about = { strike: strike.id, victim };
      const save: OpenSave = {
        ...{ id: `${strike.id} ${victim}`, cards: [strike.id], actor, statistic, keep },
        ...against(dc, strike.witnessed && !isHidden),
        isSave: !strike.isCheck,
        source: rollSourceOf(definition, "resist", strike),
        title: [name, keep && fortuneText(keep)].filter(Boolean).join(" · ") || undefined,
        accept: (roll) => sendOrWarn(document, { type: "save", ...about, roll }),
        excuse: () => sendOrWarn(document, { type: "spare", ...about }),
      };
      return [save];
    }),
  );
}

function noticeSaves(document: HazardInPlay, { definition, state }: Hazard): OpenSave[] {
  const waiting = state.pending.filter(({ waitsFor }) => waitsFor === "save");
  return waiting.map(({ id: pending, actors: [actor = ""] }) => ({
    ...{ id: pending, actor, title: localize("TRIALS.Hazard.toNotice") },
    ...noticeSaveOf(findActor(actor)),
    source: rollSourceOf(definition, "notice"),
    ...against(detectionDc(definition, hazardSettings()) ?? 0, true),
    accept: (roll) => sendOrWarn(document, { type: "noticeSave", pending, roll }),
    excuse: () => sendOrWarn(document, { type: "decide", pending, springs: false }),
  }));
}

/** It is nearer to the foot of the chat than the strike's card. */
function latestReportOn({ reports }: HazardState, { name, harm }: Ailment): string[] {
  const isAboutIt = (note: Note): boolean =>
    note.name === name && JSON.stringify(note.harm) === JSON.stringify(harm);
  return reports
    .filter(({ notes }) => notes.some(isAboutIt))
    .slice(-1)
    .map(({ id }) => id);
}

function ailmentSaves(document: HazardInPlay, { definition, state }: Hazard): OpenSave[] {
  const due = state.ailments.filter(({ saveDue }) => saveDue);
  return due.map((ailment) => {
    const { id, actor, harm, since, stage, turns } = ailment;
    const { statistic, dc } = saveFor(ailment, hazardSettings().rules);
    return {
      ...{
        id,
        cards: [cardOf(ailment), ...latestReportOn(state, ailment)],
        actor,
        statistic,
        title: harmName(harm),
      },
      ...against(dc, ailment.isWitnessed),
      askedAt: `${since} ${stage} ${turns}`,
      source: rollSourceOf(definition, "resist", harm),
      accept: (roll) => sendOrWarn(document, { type: "shakeOff", ailment: id, roll }),
      excuse: () => sendOrWarn(document, { type: "lift", ailment: id }),
    };
  });
}

export function openSaves(document: HazardInPlay): OpenSave[] {
  const hazard = trialOf(document);
  const open = hazard
    ? [noticeSaves, strikeSaves, ailmentSaves].flatMap((saves) => saves(document, hazard))
    : [];
  return open.map((save) => ({ ...save, audience: () => rollAudience(document, save.actor) }));
}

interface Choosing {
  key: string;
  strike: string;
  victim: number;
  name: string;
  isGm: boolean;
}

/** Victims who have yet to brace, jump or duck, and for whom this user may choose. */
function choiceRows({ state }: Hazard, { onlyMine = false, card = "" } = {}): Choosing[] {
  const { isGM } = game.user;
  return state.strikes.flatMap(({ id: strike, victims, witnessed }) =>
    victims.flatMap(({ actor, name, result }, victim) => {
      const mayChoose = (isGM || witnessed) && ((isGM && !onlyMine) || isMineToRoll(actor));
      const isAsked = result === "choosing" && strike === (card || strike);
      return isAsked && mayChoose
        ? { key: `${strike} ${victim} choice`, strike, victim, name, isGm: isGM }
        : [];
    }),
  );
}

/** For templates/hazard/asks.hbs. */
export interface Asks {
  choices: { key: string }[];
  requests: { id: string }[];
}

/** What it waits for this user to choose or roll: all of it, only what falls to them, or what one card asks. */
export function asksOf(document: HazardInPlay, hazard: Hazard, { onlyMine = false, card = "" } = {}): Asks {
  const saves = openSaves(document).filter(({ cards }) => !card || cards?.includes(card));
  const choices = choiceRows(hazard, { onlyMine, card });
  const left = game.user.isGM ? choiceRows(hazard, { onlyMine: true, card }) : [];
  const offersAll = left.length + saves.filter(isLeftToGm).length > 1;
  return {
    choices: choices.map((choice, index) => ({ ...choice, offersAll: offersAll && index === 0 })),
    requests: requestRows(saves, { onlyMine, offersAll: offersAll && choices.length === 0 }),
  };
}

/** By a die, since the GM knows which reaction is the right one. */
export function reactForAll(document: HazardInPlay): Promise<unknown> {
  const hazard = trialOf(document);
  const sent = (hazard ? choiceRows(hazard, { onlyMine: true }) : []).map(({ strike, victim }) => {
    const reaction = REACTIONS[Math.floor(CONFIG.Dice.randomUniform() * REACTIONS.length)] ?? "brace";
    return sendOrWarn(document, { type: "react", strike, victim, reaction });
  });
  return Promise.all(sent);
}

/** The saves of one strike that have been rolled or ruled on, and that the GM can therefore correct. */
export function savesMade(
  { definition, state }: Hazard,
  id: string,
): (RollRequest & { victim: number; label: string })[] {
  const strike = state.strikes.find((one) => one.id === id);
  return (strike?.victims ?? []).flatMap(({ actor, name, roll, attacked, reaction, isHidden }, victim) => {
    if (!strike || !roll || attacked) return [];
    const { statistic, dc } = saveAgainst(strike);
    const words = { name, what: statisticFor(statistic).label, trial: againstText(statistic, dc) };
    return {
      victim,
      actor,
      statistic,
      keep: keepFor(strike, reaction),
      label: localize("TRIALS.ChatRoll.target", words),
      ...against(dc, strike.witnessed && !isHidden),
      isSave: !strike.isCheck,
      source: rollSourceOf(definition, "resist", strike),
    };
  });
}

/** The saves against a hazard's latest strike, and any whose card a hero point has just replaced. */
function rerollsOf(document: HazardInPlay, strike: Strike, isLatest: boolean): RollTarget[] {
  return strike.victims.flatMap(({ actor, name, roll, attacked }, victim): RollTarget[] => {
    const isDue = wasJustDeleted(roll?.message ?? null);
    if (!roll || attacked || !(isDue || (isLatest && game.messages.has(roll.message ?? "")))) return [];
    const { statistic } = saveAgainst(strike);
    const what = statisticFor(statistic).label;
    const target: RollTarget = {
      ...{ kind: "reroll", actor, statistic, counted: roll, isDue },
      audience: () => rollAudience(document, actor),
      label: localize("TRIALS.ChatRoll.target", { name, what, trial: document.name }),
      accept: (again, id) =>
        sendOrWarn(document, { type: "reroll", strike: strike.id, victim, roll: again }, id),
    };
    return [target];
  });
}

export function rerollTargets(): RollTarget[] {
  return hazardsInPlay().flatMap((document) => {
    const strikes = trialOf(document)?.state.strikes ?? [];
    return strikes.flatMap((strike) => rerollsOf(document, strike, strike === strikes.at(-1)));
  });
}
