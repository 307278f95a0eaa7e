// Balance's proposal, in the game's own terms.
import type { ChallengeWithParty } from "../../../core/challenge/definition.js";
import { type Balance, balance, balanceWithLimits } from "../../../core/challenge/odds/balance.js";
import { TOLERANCE } from "../../../core/challenge/odds/forecast.js";
import { oddsFromStart } from "../../../core/challenge/odds/index.js";
import { type ChallengeSetup, dcOf, setupFor } from "../../../core/challenge/setup.js";
import type { Rules } from "../../../core/rulesets/index.js";
import { DIFFICULTIES } from "../../../core/rulesets/rule-set.js";
import { dcText } from "../../../systems/wording.js";
import { listOf, localize, percent, signed } from "../../../text.js";
import { rosterFor } from "../roster.js";
import { speaksOfDcs } from "../wording.js";

export interface BalanceProposal {
  text: string;
  /** Null when it is as close as it can be. */
  changes: Omit<Balance, "victory"> | null;
}

function exactTargets(setup: ChallengeSetup): string {
  return setup.approaches.map(({ dc }) => dcText(dcOf(setup, dc))).join();
}

function differences(before: ChallengeSetup, after: ChallengeSetup): string[] {
  const targets = DIFFICULTIES.flatMap((difficulty) => {
    const [was, target = ""] = [before, after].map((setup) => dcText(dcOf(setup, difficulty)));
    return was === target ? [] : localize(`TRIALS.BalanceChange.${difficulty}`, { target });
  });
  const shift = after.definition.dcShift - before.definition.dcShift;
  return [
    ...targets,
    // A shift too small to move a difficulty may still move an exact target.
    targets.length === 0 &&
      exactTargets(before) !== exactTargets(after) &&
      localize(shift > 0 ? "TRIALS.BalanceChange.harder" : "TRIALS.BalanceChange.easier"),
    after.goal !== before.goal && localize("TRIALS.BalanceChange.goal", { count: after.goal ?? 0 }),
    after.failureLimit !== before.failureLimit &&
      localize("TRIALS.BalanceChange.failures", { count: after.failureLimit ?? 0 }),
    after.roundLimit !== before.roundLimit &&
      localize("TRIALS.BalanceChange.rounds", { count: after.roundLimit ?? 0 }),
  ].filter((change) => change !== false);
}

export function proposalFor(definition: ChallengeWithParty, rules: Rules, target: number): BalanceProposal {
  const roster = rosterFor(definition);
  const { victory: chance, ...changes } = (speaksOfDcs() ? balance : balanceWithLimits)(
    definition,
    rules,
    roster,
    target,
  );
  const victory = percent(chance);
  if (speaksOfDcs())
    return { text: localize("TRIALS.Odds.proposal", { shift: signed(changes.dcShift), victory }), changes };

  const now = oddsFromStart(definition, rules, roster).endings.victory;
  if (Math.abs(now - target) < Math.abs(chance - target) + TOLERANCE)
    return { text: localize("TRIALS.Odds.nothingCloser", { victory: percent(now) }), changes: null };
  const described = listOf(
    differences(setupFor(definition, rules), setupFor({ ...definition, ...changes }, rules)),
  );
  return { text: localize("TRIALS.Odds.changesProposal", { changes: described, victory }), changes };
}
