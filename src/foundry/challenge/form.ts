import { type ChallengeDefinition, challengeSchema, COMPLEXITIES } from "../../core/challenge/definition.js";
import { approachDc, numbersFor } from "../../core/challenge/numbers.js";
import type { Rules } from "../../core/rulesets/index.js";
import { DCS, LEVELS } from "../../core/rulesets/rule-set.js";
import { check } from "../../core/schema.js";
import { hasSkills, statisticFor, statisticsOf } from "../../systems/statistics.js";
import { template } from "../../constants.js";
import { usesXp } from "../settings.js";
import { byLabel, choicesOf, localize } from "../../text.js";
import { portraitOf } from "../trial/characters.js";
import { type Description, enrich } from "../trial/document.js";
import { Folds } from "../trial/folds.js";
import {
  dcField,
  difficultyChoices,
  type NamedOrCustom,
  readNamedOrCustom,
  showProblems,
  valuesOf,
} from "../trial/forms.js";
import { partialsLoaded } from "../trial/templates.js";
import { type Draft, partyUuids } from "./pages.js";

export const FORM_PARTS = {
  fields: { template: template("challenge/form"), scrollable: [""] },
  numbers: { template: template("challenge/numbers") },
  buttons: { template: template("challenge/form-buttons") },
};

interface FormValues {
  name: string;
  system: { description: Description };
  definition: { approaches: Record<string, { id: string; skills: string[]; dc: NamedOrCustom }> };
}

/** The form that the New Challenge window and a challenge page's sheet share. Its draft is always valid. */
export class ChallengeForm {
  draft: Draft;
  readonly #rules: Rules;
  readonly #folds = new Folds();

  constructor(draft: Draft, rules: Rules) {
    this.draft = draft;
    this.#rules = rules;
  }

  async context(): Promise<object> {
    await partialsLoaded();
    const { definition, description } = this.draft;
    return {
      ...this.draft,
      enriched: { value: await enrich(description.value), gm: await enrich(description.gm) },
      limits: { level: LEVELS, dc: DCS },
      complexities: choicesOf(COMPLEXITIES, (complexity) => {
        const { successes } = numbersFor({ ...definition, complexity }, this.#rules);
        return localize("TRIALS.Challenge.complexityChoice", { complexity, successes });
      }),
      difficulties: difficultyChoices(),
      candidates: candidatesFor(definition),
      approaches: this.#approachRows(),
      canRemoveApproach: definition.approaches.length > 1,
      numbers: numbersFor(definition, this.#rules),
      showXp: usesXp(),
    };
  }

  /** Call after each render. */
  attach(form: HTMLFormElement): void {
    // The browser's own check would stop at a field that is folded away, and say nothing.
    form.noValidate = true;
    this.#folds.restore(form);
  }

  /** Takes in what was typed. False, with the problems shown, if it is not valid. */
  read(form: HTMLFormElement): boolean {
    const {
      name,
      system: { description },
      definition,
    } = valuesOf<FormValues>(form);
    const approaches = Object.values(definition.approaches).map(({ id, skills, dc }) => {
      return { id, skills, dc: dc.named ? readNamedOrCustom(dc) : null };
    });
    const checked = check(challengeSchema, {
      ...definition,
      approaches,
      participants: readParticipants(form),
    });
    const problems = checked.ok ? [] : checked.problems;
    if (!name.trim()) problems.push({ path: "name", message: "" });
    showProblems(form, problems);
    if (!checked.ok || problems.length > 0) return false;

    this.draft = { ...this.draft, name: name.trim(), description, definition: checked.value };
    return true;
  }

  addApproach(): void {
    const approach = { id: foundry.utils.randomID(), skills: [], dc: null };
    this.#setApproaches([...this.draft.definition.approaches, approach]);
  }

  removeApproach(id: string | undefined): void {
    this.#setApproaches(this.draft.definition.approaches.filter((approach) => approach.id !== id));
  }

  #setApproaches(approaches: ChallengeDefinition["approaches"]): void {
    this.draft = { ...this.draft, definition: { ...this.draft.definition, approaches } };
  }

  #approachRows(): object[] {
    const { definition } = this.draft;
    const difficulty = localize(`TRIALS.Difficulty.${definition.difficulty}`);
    const usual = { value: "", label: localize("TRIALS.Challenge.asOverall", { difficulty }) };
    const choosable = statisticsOf().flatMap(({ kind, name }) => (kind === "save" ? [] : [name]));
    return definition.approaches.map((approach) => {
      // A skill from another system's world stays on the list, so that saving does not drop it.
      const names = new Set([...choosable, ...approach.skills]);
      const skills = [...names].map((value) => {
        return { value, label: statisticFor(value).label, selected: approach.skills.includes(value) };
      });
      const dc = dcField(approach.dc ?? "", approachDc(definition, approach, this.#rules), [usual]);
      return { id: approach.id, isOpen: approach.skills.length === 0, skills: skills.sort(byLabel), dc };
    });
  }
}

function candidatesFor({ participants }: ChallengeDefinition): object[] {
  const party = partyUuids();
  const chosen = participants ?? party;
  const companions = game.actors.filter((actor) => actor.hasPlayerOwner && hasSkills(actor));
  const uuids = new Set([...party, ...chosen, ...companions.map((actor) => actor.uuid)]);
  return [...uuids].map((uuid) => ({ ...portraitOf(uuid), checked: chosen.includes(uuid) }));
}

/** Null for exactly the party, so that a prepared challenge follows the party as it changes. */
function readParticipants(form: HTMLFormElement): string[] | null {
  const boxes = form.querySelectorAll<HTMLInputElement>("input[data-participant]:checked");
  const chosen = [...boxes].map((box) => box.dataset.participant ?? "");
  const party = partyUuids();
  return chosen.length === party.length && chosen.every((uuid) => party.includes(uuid)) ? null : chosen;
}
