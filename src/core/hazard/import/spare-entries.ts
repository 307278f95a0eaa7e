// The entries of a stat block that are not its springing or its routine: other abilities, attacks and afflictions.
import type { ActionTime } from "../fields/action.js";
import { AFFLICTION } from "./effects/afflictions.js";
import { sparesSome } from "./effects/leftovers.js";
import { exemptsSome, isUnderstood, triggersIn } from "./fields/trigger-wordings.js";
import { isSummary } from "./grammar/topics.js";
import { DEGREE_LABEL } from "./layout/labels.js";
import type { Section } from "./layout/sections.js";
import { sentencesOf, slice, type Span } from "./text/spans.js";

export const IS_USED = /^[^[]{1,70}\[[\w -]{0,8}actions?\]/i;
const WHILE_ACTIVE = ["enter", "startTurn", "endTurn"] as const;
const WITHIN_ABILITY: Section["label"][] = ["trigger", "limit", "effect"];

/** Its name, its cost and its traits. */
export function openingOf({ whole, body }: Section): Span {
  return slice(whole, 0, whole.text.length - body.text.length);
}

/** Only a hazard's first reaction sets it off. Its other abilities, and its attacks, wait to be named. */
export function sortOut(sections: Section[]): { main: Section[]; spare: Section[] } {
  const [main, spare]: [Section[], Section[]] = [[], []];
  let [hasReaction, isSpare] = [false, false];
  for (const [index, section] of sections.entries()) {
    const { label, name, whole, body } = section;
    const next = sections[index + 1];
    const isReaction = label === "ability" && (next?.label === "trigger" || /\[reaction\]/i.test(whole.text));
    if (label === "ability") isSpare = hasReaction || !isReaction;
    else if (!WITHIN_ABILITY.includes(label)) isSpare = false;
    hasReaction ||= isReaction;
    const isOpening = name === "" && next?.label === label && next.name !== "" && isSummary(body.text);
    if (!isOpening) (isSpare || label === "weapon" || label === "other" ? spare : main).push(section);
  }
  return { main, spare };
}

/** An attack, an affliction and an ability that is used speak only of their own victims. */
export function maySpare({ label, whole, body }: Section): boolean {
  if (["weapon", ...WITHIN_ABILITY].includes(label) || AFFLICTION.test(body.text) || IS_USED.test(whole.text))
    return false;
  return sentencesOf(body).some(({ text }) => sparesSome(text) && !DEGREE_LABEL.test(text));
}

export interface Response {
  when: ActionTime[];
  /** Its name, its trigger and its effect. */
  sections: [Section, Section, Section];
}

/** The further reactions that answer a creature's entering its area, or starting or ending a turn there. */
export function responsesIn(spare: Section[]): Response[] {
  return spare.flatMap((ability, index) => {
    const [trigger, effect] = [spare[index + 1], spare[index + 2]];
    if (ability.label !== "ability" || trigger?.label !== "trigger" || effect?.label !== "effect") return [];
    const found = triggersIn(trigger.body.text);
    if (!found || !isUnderstood(found) || exemptsSome(found)) return [];
    const when = found.deeds.flatMap(({ does, reach }) =>
      WHILE_ACTIVE.filter((time) => !reach && typeof does === "object" && does.kind === time),
    );
    return when.length === found.deeds.length ? { when, sections: [ability, trigger, effect] } : [];
  });
}
