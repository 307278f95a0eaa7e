// A pf2e hazard's whole stat block as HTML, under its own headings. Its tags stay, for the system to enrich.
import { say } from "../../../messages.js";
import { escapeHtml } from "../../../html.js";
import { listAt, shownAt, textAt, textsAt } from "./source.js";

/** By the language key of each one's label. */
const NUMBERS = {
  "TRIALS.Hazard.ac": "attributes.ac.value",
  "TRIALS.Original.fortitude": "saves.fortitude.value",
  "TRIALS.Original.reflex": "saves.reflex.value",
  "TRIALS.Original.will": "saves.will.value",
  "TRIALS.Original.hardness": "attributes.hardness",
  "TRIALS.Original.hitPoints": "attributes.hp.max",
};

/** Every object has these. */
const USUAL_IMMUNITIES = ["critical-hits", "precision", "object-immunities"];

/** `kind` is `immunities`, `weaknesses` or `resistances`. */
export function defencesOf(source: unknown, kind: string): string[] {
  return listAt(source, `system.attributes.${kind}`)
    .filter((entry) => !USUAL_IMMUNITIES.includes(textAt(entry, "type")))
    .map((entry) => `${textAt(entry, "type").replaceAll("-", " ")} ${shownAt(entry, "value")}`.trim());
}

function labelledDefences(source: unknown): string[] {
  const labels = {
    immunities: say("TRIALS.Original.immunity"),
    weaknesses: say("TRIALS.Original.weakness"),
    resistances: say("TRIALS.Original.resistance"),
  };
  return Object.entries(labels).flatMap(([kind, label]) =>
    defencesOf(source, kind).map((one) => `${label} ${one}`),
  );
}

function paragraph(parts: string[]): string {
  const text = parts.filter(Boolean).join(", ");
  return text && `<p>${escapeHtml(text)}</p>`;
}

function section(heading: string, html: string): string {
  return html && `<h3>${escapeHtml(heading)}</h3>${html}`;
}

function itemSection(item: unknown): string {
  const bonus = shownAt(item, "system.bonus.value");
  const damage = listAt(item, "system.damageRolls").map((roll) =>
    ["damage", "category", "damageType"]
      .map((key) => shownAt(roll, key))
      .filter(Boolean)
      .join(" "),
  );
  const numbers = paragraph([
    textAt(item, "system.actionType.value"),
    ...textsAt(item, "system.traits.value"),
    bonus.replace(/^\d/, "+$&"),
    ...damage,
    ...textsAt(item, "system.attackEffects.value"),
  ]);
  const texts = textAt(item, "system.description.value") + textAt(item, "system.description.gm");
  return section(textAt(item, "name"), numbers + texts);
}

export function originalText(source: unknown): string {
  const html = (path: string): string => textAt(source, `system.${path}`);
  const shown = (path: string): string => shownAt(source, `system.${path}`);
  const numbers = Object.entries(NUMBERS)
    .filter(([, path]) => !["", "0"].includes(shown(path)))
    .map(([label, path]) => `${say(label)} ${shown(path)}`);
  const stealth = paragraph([shown("attributes.stealth.value").replace(/^\d/, "+$&")]);
  return [
    paragraph(textsAt(source, "system.traits.value")),
    html("details.description"),
    section(say("TRIALS.Original.stealth"), stealth + html("attributes.stealth.details")),
    section(say("TRIALS.Original.disable"), html("details.disable")),
    section(
      say("TRIALS.Original.defenses"),
      paragraph([...numbers, shown("attributes.hp.details"), ...labelledDefences(source)]),
    ),
    ...listAt(source, "items").map(itemSection),
    section(say("TRIALS.Original.routine"), html("details.routine")),
    section(say("TRIALS.Original.reset"), html("details.reset")),
    section(
      say("TRIALS.Original.source"),
      paragraph([shown("details.publication.title"), shown("details.publication.license")]),
    ),
  ].join("");
}
