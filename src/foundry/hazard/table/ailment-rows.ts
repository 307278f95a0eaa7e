import { ESCAPE_SKILLS } from "../../../core/hazard/ailments.js";
import type { Hazard } from "../../../core/hazard/state.js";
import type { AilmentView } from "../../../core/hazard/view.js";
import { statisticFor } from "../../../systems/statistics.js";
import { localize } from "../../../text.js";
import { portraitOf } from "../../trial/characters.js";
import type { Viewer } from "./viewer.js";
import { harmName, harmTerms } from "./words.js";

interface Escape {
  actor: string;
  /** Blank when it takes no roll. */
  skill: string;
  label: string;
}

function escapesFrom({ actor: victim, harm }: AilmentView, user: Viewer): Escape[] {
  if (harm.kind !== "hold" || harm.severity === "lasting") return [];
  const mayStruggle = harm.severity !== "significant" && (user.isGm || user.actors.includes(victim));
  if (harm.severity === "minor")
    return mayStruggle && !user.isGm
      ? [{ actor: victim, skill: "", label: localize("TRIALS.Ailment.slipFree") }]
      : [];

  const allies = user.actors.filter((actor) => actor !== victim);
  return [...(mayStruggle ? [victim] : []), ...allies].flatMap((actor) => {
    const key = actor === victim ? "TRIALS.Ailment.escape" : "TRIALS.Ailment.rescue";
    const { name } = portraitOf(actor);
    return ESCAPE_SKILLS.map((skill) => ({
      actor,
      skill,
      label: localize(key, { name, skill: statisticFor(skill).label }),
    }));
  });
}

/** The rows for templates/hazard/ailments.hbs. */
export function ailmentRows(hazard: Hazard, user: Viewer): { id: string }[] {
  const ailments: AilmentView[] = user.isGm ? hazard.state.ailments : user.viewOf(hazard).ailments;
  return ailments.map((ailment) => {
    const { id, name, harm, stage } = ailment;
    const staged = stage > 0 ? "TRIALS.Ailment.stage" : "TRIALS.Ailment.exposed";
    const what =
      harm.kind === "affliction" ? localize(staged, { harm: harmName(harm), stage }) : harmName(harm);
    return { id, name, what, terms: harmTerms(harm), escapes: escapesFrom(ailment, user), isGm: user.isGm };
  });
}
