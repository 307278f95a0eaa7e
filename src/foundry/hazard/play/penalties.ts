// Puts a hazard's penalty on its victim, and words it.
import { PENALTY_TASK } from "../../../core/hazard/consequences.js";
import { givePenalty, type Penalty, PENALTY_GROUPS } from "../../../systems/penalties.js";
import { statisticFor } from "../../../systems/statistics.js";
import { listOf, localize } from "../../../text.js";
import { created } from "../../outcomes/documents.js";
import { tasks } from "../../trial/tasks.js";

export function penaltyTargetLabel(name: string): string {
  const group = PENALTY_GROUPS.find((one) => one === name);
  return group ? localize(`TRIALS.PenaltyTo.${group}`) : statisticFor(name).label;
}

export function penaltyName({ by, to, category }: Penalty): string {
  const amount = to.join() === "speed" ? localize("TRIALS.feet", { feet: by }) : by;
  return localize(`TRIALS.PenaltyName.${category}`, { amount, list: listOf(to.map(penaltyTargetLabel)) });
}

export function registerPenalties(): void {
  tasks.set(PENALTY_TASK, {
    label: "TRIALS.Task.penalty",
    run: async (actor, penalty: Penalty) => {
      const made = await givePenalty(actor, penalty, penaltyName(penalty));
      return made.length > 0 ? made.map(created) : null;
    },
  });
}
