// dnd5e's enrichers, spelled out as its books print them, so that tagged and untagged text are read alike.
import { plainText, titleCase } from "../prose.js";

/** Each skill's or tool's key, and the name in print. */
export const SKILLS = new Map(
  Object.entries({
    acr: "Acrobatics",
    ani: "Animal Handling",
    arc: "Arcana",
    ath: "Athletics",
    dec: "Deception",
    his: "History",
    ins: "Insight",
    inv: "Investigation",
    itm: "Intimidation",
    med: "Medicine",
    nat: "Nature",
    per: "Persuasion",
    prc: "Perception",
    prf: "Performance",
    rel: "Religion",
    slt: "Sleight of Hand",
    ste: "Stealth",
    sur: "Survival",
    thief: "Thieves' Tools",
  }),
);

const COMMAND = /\[\[\/(\w{1,20}) ([^[\]]*)\]\](?:\{([^{}]*)\})?/g;
const LINK = /[@&]\w{1,20}\[([^[\]]*)\](?:\{([^{}]*)\})?/g;

function skillNamed(word: string): string | undefined {
  const squeezed = (name: string): string => name.toLowerCase().replaceAll(/\W/g, "");
  return SKILLS.get(word) ?? [...SKILLS.values()].find((name) => squeezed(name) === squeezed(word));
}

/** Its words come in any order, each with or without a key: `prc 15`, `dc=15 skill=perception`. */
function spellCommand(_tag: string, command: string, body: string, label?: string): string {
  const words = body.split(" ").map((word) => word.replace(/^\w+=/, ""));
  if (command === "damage") return label ?? `${words.join(" ")} damage`;
  if (!["check", "skill", "tool", "save"].includes(command)) return label ?? body;
  const dc = words.find((word) => /^\d+$/.test(word)) ?? "?";
  const others = words.filter((word) => word !== dc && word !== "DC");
  return `DC ${dc} ${others.map(skillNamed).find(Boolean) ?? titleCase(others.join(" "))}`;
}

export function proseOf(html: string): string {
  return plainText(html)
    .replaceAll(COMMAND, spellCommand)
    .replaceAll(LINK, (_tag, body: string, label?: string) => label ?? body.replaceAll(/ \w+=\S*/g, ""));
}
