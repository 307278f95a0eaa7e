// The inline tags of pf2e and dnd5e, spelled as their books print them, so that tagged and untagged text read alike.
import { ABILITIES } from "../../../trial/names.js";
import { titleCase } from "./spans.js";

/** `@Damage` and inline rolls nest one level of brackets. */
const BODY = String.raw`((?:[^[\]]|\[[^[\]]{0,100}\]){0,300})`;
const LABEL = String.raw`(?:\{([^{}]{0,200})\})?`;
const TAG = new RegExp(String.raw`[@&](\w{1,20})\[${BODY}\]${LABEL}`, "g");
const COMMAND = new RegExp(String.raw`\[\[/(\w{1,20}) ?${BODY}\]\](?: (?=\{))?${LABEL}`, "g");
const BARE_ROLL = /\[\[([\dd +-]{1,30})\]\]/g;
const DAMAGE_INSTANCE = /^\(?([\dd +-]+)\)?\[([\w, -]+)\]$/;
const SPLASH = /^\(\(?([\dd +-]+)\)?\[splash\]\)\[(\w+)\]$/;
const RANK = /\((?:trained|expert|master|legendary)\)/i;

const SKILL_KEYS = new Map(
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

/** dnd5e knows one by its first three letters. */
export function abilityName(key: string): string {
  return titleCase(ABILITIES.find((name) => name.slice(0, 3) === key) ?? key);
}

function parameter(body: string, name: string): string | undefined {
  const found = body.split("|").find((part) => part.startsWith(`${name}:`));
  return found?.slice(name.length + 1);
}

/** Older data names the first parameter. */
function typeOf(body: string): string {
  return parameter(body, "type") ?? body.split("|")[0] ?? "";
}

function spellCheck(body: string, label: string): string {
  const isBasic = body.split("|").includes("basic") || parameter(body, "basic") === "true";
  const dc = parameter(body, "dc");
  const name = titleCase(typeOf(body).replaceAll("-", " "));
  return [dc && `DC ${dc}`, isBasic && "basic", name, RANK.exec(label)?.[0]].filter(Boolean).join(" ");
}

function spellInstance(instance: string): string {
  const [, splash, splashType] = SPLASH.exec(instance) ?? [];
  if (splash) return `${splash.replaceAll(" ", "")} ${splashType} splash damage`;
  const [, formula, types] = DAMAGE_INSTANCE.exec(instance) ?? [];
  if (!formula || !types) return `${/^[\dd+-]+$/.test(instance) ? instance : `(${instance})`} damage`;
  const words = types.replace(/^bleed$/, "persistent bleed").replaceAll(/, ?/g, " ");
  return `${formula.replaceAll(" ", "")} ${words} damage`;
}

function spellTag(_tag: string, name: string, body: string, label = ""): string {
  if (name === "Check") return spellCheck(body, label);
  if (name === "Damage") {
    const instances = (body.split("|")[0] ?? "").split(/(?<=\]),/);
    return instances.map((instance) => spellInstance(instance.trim())).join(" and ");
  }
  if (name === "Template") {
    const width = parameter(body, "width");
    return `${parameter(body, "distance") ?? "?"}-foot ${typeOf(body)}${width ? ` ${width} feet wide` : ""}`;
  }
  const target = body.replaceAll(/ \w{1,20}=\S*/g, "").replace(/^\w+=/, "");
  return label || (target.split(".").at(-1) ?? "");
}

/** Its words come in any order, each with or without a key: `prc 15`, `dc=15 skill=perception`. */
function spellCommand(_tag: string, command: string, body: string, label?: string): string {
  const words = body.split(" ").map((word) => word.replace(/^\w+=/, ""));
  const dc = words.find((word) => /^\d+$/.test(word));
  const names = words.filter((word) => word !== dc && !/^(?:dc|long|short|average|true|false)$/i.test(word));
  if (command === "act") {
    const name = label ?? titleCase((words[0] ?? "").replaceAll("-", " "));
    return dc && !name.includes(dc) ? `${name} DC ${dc}` : name;
  }
  if (command === "damage")
    return label ?? `${words.filter((word) => word === dc || names.includes(word)).join(" ")} damage`;
  if (!["check", "skill", "tool", "save"].includes(command)) return label ?? body.replace(/ ?#.*/, "");
  const skill = names.map((name) => SKILL_KEYS.get(name)).find(Boolean);
  const roll = `DC ${dc ?? "?"} ${skill ?? names.map(abilityName).join(" ")}`;
  return command === "save" ? `${roll} saving throw` : roll;
}

export function withoutTags(text: string): string {
  return text
    .replaceAll(TAG, spellTag)
    .replaceAll(COMMAND, spellCommand)
    .replaceAll(BARE_ROLL, "$1")
    .replaceAll(/\b((?:\w{1,20} )?damage|saving throw) (?:falling )?\1\b/g, "$1");
}
