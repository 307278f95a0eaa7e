// One hazard's lines, gathered under their labels.
import { after, linesOf, slice, type Span } from "../text/spans.js";
import { isHeading, isTitle } from "./headings.js";
import { ABILITY, DEGREE_LABEL, type Label, labelOf, RUN_IN_TITLE, TIMED_TITLE } from "./labels.js";

export interface Section {
  /** `prose` has no label, and `ability` has only its own name. */
  label: Label | "heading" | "prose" | "ability";
  /** That of its ability, or of its paragraph. */
  name: string;
  /** The initiative counts in its title. */
  counts: number[];
  /** All of it, with its label. */
  whole: Span;
  body: Span;
}

/** A titled paragraph under one of these is one more of the same. */
const WITH_TITLES: Section["label"][] = ["active", "dynamic", "constant", "counters"];
const WITHOUT_TITLES: Section["label"][] = ["ability", "routine", "disable", "attack", "description"];
/** What follows one of these on a later line is no part of it. */
const ONE_LINE: Section["label"][] = ["heading", "duration", "defences", "stealth", "weapon"];

function sectionAt(line: Span, last: Section | undefined, isName: boolean): Section | null {
  const plain = { name: "", counts: [], whole: line, body: line };
  if (isHeading(line.text) || isName) return { ...plain, label: "heading" };
  const labelled = labelOf(line.text);
  const ability = ABILITY.exec(line.text);
  if (
    ability &&
    (!labelled || (ability.groups?.cost && !["weapon", "routine", "disable"].includes(labelled.label)))
  )
    return { ...plain, label: "ability", name: ability.groups?.name ?? "", body: after(line, ability) };
  if (labelled) return { ...plain, label: labelled.label, body: slice(line, labelled.length) };

  const title = DEGREE_LABEL.test(line.text)
    ? null
    : (TIMED_TITLE.exec(line.text) ?? RUN_IN_TITLE.exec(line.text));
  if (title && !(last && WITHOUT_TITLES.includes(last.label))) {
    const counts = (title.groups?.counts?.match(/\d+/g) ?? []).map(Number);
    const usual = last && WITH_TITLES.includes(last.label) ? last.label : "prose";
    const label = counts.length > 0 ? "active" : usual;
    return { label, name: title.groups?.name ?? "", counts, whole: line, body: after(line, title) };
  }
  const isOver =
    !last || ONE_LINE.includes(last.label) || (last.label === "trigger" && last.body.text !== "");
  return isOver ? { ...plain, label: "prose" } : null;
}

export function sectionsOf(text: Span): Section[] {
  const sections: Section[] = [];
  const lines = linesOf(text);
  for (const line of lines) {
    const last = sections.at(-1);
    const section = sectionAt(line, last, !last && isTitle(line.text, lines[1]?.text));
    if (section) sections.push(section);
    else if (last) {
      const bodyStart = last.body.text === "" ? line.from : last.body.from;
      last.whole = slice(text, last.whole.from - text.from, line.to - text.from);
      last.body = slice(text, bodyStart - text.from, line.to - text.from);
    }
    // An ability's trigger is on the line of its name.
    const inner = section?.label === "ability" ? sectionAt(section.body, section, false) : null;
    if (section && inner && ["trigger", "limit", "effect"].includes(inner.label)) {
      section.whole = slice(line, 0, inner.whole.from - line.from);
      section.body = slice(line, 0, 0);
      sections.push(inner);
    }
  }
  return sections;
}
