// What a hazard's chat cards may show to players.
import { isSavedAtCost } from "../mechanics/judge.js";
import { rollText } from "../mechanics/wording.js";
import type { Ledger } from "../trial/ledger.js";
import { damageResult, type DamageResult, entriesFor } from "../trial/results.js";
import type { WithLedger } from "../trial/trial.js";
import { damageTo } from "./damage.js";
import { withoutDc } from "./fields/harms.js";
import { cluesKnown, type HazardClue, knowersOf } from "./noticing.js";
import type { HazardSettings } from "./site.js";
import { causeOf, type Strike, type Victim } from "./state-fields/strike.js";
import type { Note } from "./state-fields/note.js";
import type { Hazard } from "./state.js";

export interface VictimView
  extends
    DamageResult,
    Pick<Victim, "actor" | "name" | "result" | "reaction" | "degree" | "critical" | "attacked" | "hits"> {
  /** Such as "14" or "37 on 60". Null if they have not rolled, or rolled privately. */
  total: string | null;
  /** The GM gave the verdict, so there is no total to tell. */
  wasRuled: boolean;
  isAtCost: boolean;
  /** They could not try to save. */
  wasHelpless: boolean;
  /** The GM has let them off the damage. */
  isWaived: boolean;
  /** Evasion spared them some damage. */
  evaded: boolean;
}

/** Ongoing damage says what it came to. */
export type NoteView = Note & { hurt?: DamageResult };

export interface StrikeView extends Pick<Strike, "name" | "save" | "isCheck" | "isOpening" | "hasVictims"> {
  victims: VictimView[];
}

/** What a chat card holds, and who may read it: everyone, or the GM and the owners of `actors`. */
export type CardView = { isKnown: boolean; audience: "everyone" | string[] } & (
  | { kind: "strike"; strike: StrikeView }
  | { kind: "report"; notes: NoteView[] }
  | { kind: "clues"; actor: string; clues: Pick<HazardClue, "text" | "locates" | "rung">[]; located: boolean }
);

export function cluesCard(hazard: Hazard, actor: string, settings: HazardSettings): CardView | null {
  const known = hazard.state.knowledge.find((one) => one.actor === actor);
  if (!known) return null;
  const clues = cluesKnown(hazard, actor, settings).map(({ text, locates, rung }) => ({
    text,
    locates,
    rung,
  }));
  const { located } = known;
  return {
    kind: "clues",
    actor,
    clues,
    located,
    isKnown: located || hazard.state.revealed,
    audience: [actor],
  };
}

export function eventCard({ state, ledger }: WithLedger<Hazard>, id: string): CardView | null {
  const strike = state.strikes.find((one) => one.id === id);
  const report = state.reports.find((one) => one.id === id);
  const { witnessed, audience } = strike ?? report ?? {};
  const isNoise = report?.notes[0]?.kind === "heard";
  const isKnownToAll = state.revealed || (audience?.every((one) => knowersOf(state).includes(one)) ?? false);
  const shown = {
    isKnown: !witnessed || (isKnownToAll && !isNoise),
    audience: witnessed ? (audience ?? ("everyone" as const)) : [],
  };
  if (strike) return { kind: "strike", strike: strikeView(strike, ledger, shown.isKnown), ...shown };
  return report ? { kind: "report", notes: noteViews(report, ledger), ...shown } : null;
}

function noteViews({ id, notes }: Hazard["state"]["reports"][number], ledger: Ledger): NoteView[] {
  const hurts = entriesFor(ledger, id).filter(({ damage }) => damage?.some(({ ongoing }) => ongoing));
  return notes.map((kept) => {
    const note = { ...kept, harm: kept.harm && withoutDc(kept.harm) };
    const index = note.kind === "hurt" ? hurts.findIndex(({ name }) => name === note.name) : -1;
    return index < 0 ? note : { ...note, hurt: damageResult(hurts.splice(index, 1)[0]) };
  });
}

/** In a game with no critical failures, a wide miss is worth telling only if something comes of it. */
function degreeShown({ harms, outcomes }: Strike, { degree, critical, damage }: Victim): Victim["degree"] {
  if (degree !== "criticalFailure" || critical) return degree;
  const all = [...damage, ...harms, ...outcomes.filter(({ effects }) => effects.length > 0)];
  const matters = all.some(({ degrees }) => degrees.includes(degree) !== degrees.includes("failure"));
  return matters ? degree : "failure";
}

function strikeView(strike: Strike, ledger: Ledger, isKnown: boolean): StrikeView {
  const { save, isCheck, isOpening, hasVictims, victims, witnessed } = strike;
  const seen = victims.filter(({ isHidden }) => !witnessed || !isHidden);
  return {
    ...{ name: isKnown ? strike.name : "", save, isCheck, isOpening, hasVictims },
    victims: seen.map((victim) => {
      const { actor, name, result, reaction, critical, attacked, roll } = victim;
      const total = roll && !(witnessed && roll.secret) ? rollText(roll) : null;
      const hits = result === "failed" ? victim.hits : null;
      const damage = damageTo(victim);
      const wasHelpless = result === "failed" && save !== "none" && roll === null;
      const evaded = JSON.stringify(damage) !== JSON.stringify(damageTo({ ...victim, evasion: "none" }));
      const dealt = damageResult(entriesFor(ledger, causeOf(strike, victim))[0], damage);
      const isWaived = dealt.damage.length < damage.length;
      return {
        isWaived,
        actor,
        name,
        result,
        reaction,
        degree: degreeShown(strike, victim),
        critical,
        attacked,
        hits,
        total,
        wasRuled: roll?.ruled !== undefined,
        isAtCost: !attacked && roll !== null && isSavedAtCost(roll, strike.dc),
        ...dealt,
        wasHelpless,
        evaded,
      };
    }),
  };
}
