// What the odds take the players to do.
import { type CheckOption, optionsFor } from "../check-options.js";
import { standingOffer } from "../endings.js";
import { NO_PHASE, type PhaseSetup } from "../layout.js";
import { phasesOf, pointsOf } from "../places.js";
import { copyOf, NO_MODIFIERS, type Progress } from "../progress.js";
import { discover, secretsLeft } from "../scoring.js";
import type { ChallengeSetup } from "../setup.js";
import { characterKey, type KeyOf, phaseKey, Weights } from "./keys.js";
import type { Member, Prospect } from "./member.js";

export interface Choice {
  actor: string;
  option: CheckOption;
  prospect: Prospect;
  /** The id of the phase that it is made in. */
  phase: string | undefined;
}

interface Best {
  scoring: Choice | null;
  discovering: Choice | null;
}

/** What the party's average check is worth now, and after each further secret; and how often it can be made. */
type Outlooks = { worth: number; uses: number }[];

/** What has been worked out for one character. */
interface Known {
  keyOf: KeyOf;
  byPhase: Map<number, Best>[];
}

const TIE = 1e-9;
/** Where a phase has no goal, a secret is taken to help this many checks. */
const USES_OF_A_SECRET = 3;
/** A character leaves the phase that is nearest its goal only for one where they would do half as well again. */
const WORTH_LEAVING_FOR = 1.5;

function isBetter({ option, prospect }: Choice, best: Choice | null): boolean {
  if (!best) return true;
  const isPrimary = option.approach.kind === "primary";
  const wasPrimary = best.option.approach.kind === "primary";
  return isPrimary === wasPrimary ? prospect.worth > best.prospect.worth + TIE : isPrimary;
}

/** The most points on average, and the most secrets. Of equals, the first on the list. */
export function bestIn(setup: ChallengeSetup, progress: Progress, member: Member, phase: number): Best {
  const best: Best = { scoring: null, discovering: null };
  const id = phase === NO_PHASE ? undefined : setup.phases[phase]?.id;
  for (const option of optionsFor(setup, progress, member.actor, member.skillProfile, [phase])) {
    const { kind, scoring } = option.approach;
    if (kind === "futile" || (kind === "support" && scoring.moves.success.length === 0)) continue;
    const prospect = member.prospectOf(option.skill, option, scoring);
    if (!prospect) continue;
    const choice = { actor: member.actor, option, prospect, phase: id };
    if (prospect.secrets > (best.discovering?.prospect.secrets ?? 0) + TIE) best.discovering = choice;
    const onlyDiscovers = prospect.secrets > 0 && scoring.worth.success <= 0;
    if (!onlyDiscovers && isBetter(choice, best.scoring)) best.scoring = choice;
  }
  return best;
}

export class StandIns {
  #known = new Map<Member, Known>();
  /** In both lists of phases, the whole challenge is first. */
  #phaseKeys: KeyOf[] = [];
  #knownOutlooks = new Map<number, Outlooks>();
  #scale = new Weights();

  constructor(
    private readonly setup: ChallengeSetup,
    private readonly party: Member[],
  ) {
    for (const member of party)
      this.#known.set(member, { keyOf: characterKey(setup, member.actor, this.#scale), byPhase: [] });
  }

  #keyOfPhase(progress: Progress, phase: number): number {
    return (this.#phaseKeys[phase + 1] ??= phaseKey(this.setup, phase, this.#scale))(progress);
  }

  #bestIn(progress: Progress, member: Member, phase: number): Best {
    const { keyOf, byPhase } = this.#known.get(member) as Known;
    const byTerms = (byPhase[phase + 1] ??= new Map<number, Best>());
    const key = keyOf(progress) + this.#keyOfPhase(progress, phase);
    let best = byTerms.get(key);
    if (!best) byTerms.set(key, (best = bestIn(this.setup, progress, member, phase)));
    return best;
  }

  #outlooks(progress: Progress, phase: PhaseSetup): Outlooks {
    const plain = { ...progress, waiting: NO_MODIFIERS, helped: [], usedUp: [], succeeded: [] };
    return Array.from({ length: secretsLeft(progress, phase).length + 1 }, (_, count) => {
      const next = copyOf(plain);
      discover(this.setup, next, phase, count);
      const choices = this.party.flatMap((member) => this.#bestIn(next, member, phase.index).scoring ?? []);
      return {
        worth: choices.reduce((sum, { prospect }) => sum + prospect.worth / this.party.length, 0),
        uses: Math.max(0, ...choices.map(({ option }) => option.approach.cap ?? Infinity)),
      };
    });
  }

  #pointsLeft(progress: Progress, { actor }: Member, phase: PhaseSetup): number {
    return phase.goal > 0 ? phase.goal - pointsOf(this.setup, progress, phase, actor) : Infinity;
  }

  /** They discover when what it adds to the checks still to come is more than the check that they give up. */
  #choiceIn(progress: Progress, member: Member, index: number): Choice | null {
    const { scoring, discovering } = this.#bestIn(progress, member, index);
    if (!scoring || !discovering || index === NO_PHASE) return scoring ?? discovering;
    const phase = this.setup.phases[index] as PhaseSetup;
    const key = this.#keyOfPhase(progress, index);
    let outlooks = this.#knownOutlooks.get(key);
    if (!outlooks) this.#knownOutlooks.set(key, (outlooks = this.#outlooks(progress, phase)));
    const left = this.#pointsLeft(progress, member, phase) * (phase.isForEach ? this.party.length : 1);
    let perSecret = 0;
    outlooks.forEach(({ worth, uses }, count) => {
      const checks = Math.min(uses, left < Infinity && worth > 0 ? left / worth : USES_OF_A_SECRET);
      if (count > 0) perSecret = Math.max(perSecret, ((worth - (outlooks[0]?.worth ?? 0)) * checks) / count);
    });
    const { worth, secrets } = discovering.prospect;
    return perSecret > 0 && worth + secrets * perSecret > Math.max(0, scoring.prospect.worth) + TIE
      ? discovering
      : scoring;
  }

  /** Where it is phases passed that count, they finish one before they begin the next. */
  #phaseAmong(progress: Progress, member: Member, open: readonly number[]): number {
    const { phases, phaseOrder, goesByTracks } = this.setup;
    const worths = open.map(
      (index) => this.#bestIn(progress, member, index).scoring?.prospect.worth ?? -Infinity,
    );
    const most = Math.max(...worths);
    let chosen = open[worths.findIndex((worth) => worth >= most - TIE)] as number;
    if (phaseOrder !== "open" || goesByTracks) return chosen;
    let fewest = Infinity;
    open.forEach((index, place) => {
      const left = this.#pointsLeft(progress, member, phases[index] as PhaseSetup);
      if (left < fewest && (worths[place] as number) * WORTH_LEAVING_FOR >= most)
        [chosen, fewest] = [index, left];
    });
    return chosen;
  }

  /** Null when the character has nothing left to try. */
  choiceOf(progress: Progress, member: Member): Choice | null {
    const open = phasesOf(this.setup, progress, member.actor);
    return this.#choiceIn(
      progress,
      member,
      open.length > 1 ? this.#phaseAmong(progress, member, open) : (open[0] ?? NO_PHASE),
    );
  }

  /** They take a victory as soon as it is offered, and any offer once nobody has anything to try. */
  takesOffer(progress: Progress): boolean {
    const offer = this.setup.offersAreOpen ? standingOffer(this.setup, progress) : null;
    if (offer === null) return false;
    return (
      this.setup.endings.some(({ id, kind }) => id === offer && kind === "victory") || !this.canTry(progress)
    );
  }

  /** What a check by each of them is worth, in all. */
  worthOfRound(progress: Progress): number {
    return this.party.reduce(
      (sum, member) => sum + (this.choiceOf(progress, member)?.prospect.worth ?? 0),
      0,
    );
  }

  canTry(progress: Progress): boolean {
    return this.party.some((member) => this.choiceOf(progress, member));
  }
}
