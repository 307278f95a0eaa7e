// pf2e's inline tags, spelled out as its books print them, so that tagged and untagged text are read alike.
import { plainText, titleCase } from "../prose.js";
import { textAt } from "../source.js";

/** `@Damage` nests one level of brackets. */
const TAG = /@(\w{1,20})\[((?:[^[\]]|\[[^[\]]*\])*)\](?:\{([^{}]*)\})?/g;
const INLINE_ROLL = /\[\[\/\w{1,9} ((?:[^[\]]|\[[^[\]]*\])*)\]\](?:\{([^{}]*)\})?/g;
const DAMAGE_INSTANCE = /^\(?([^()[\]]+)\)?\[([\w, -]+)\]$/;
const RANK = /\((?:trained|expert|master|legendary)\)/i;

function parameter(body: string, name: string): string | undefined {
  return body
    .split("|")
    .find((part) => part.startsWith(`${name}:`))
    ?.slice(name.length + 1);
}

/** Older data names the first parameter. */
function typeOf(body: string): string {
  return parameter(body, "type") ?? body.split("|")[0] ?? "";
}

function spellCheck(body: string, label: string): string {
  const isBasic = body.split("|").includes("basic") || parameter(body, "basic") === "true";
  const words = [`DC ${parameter(body, "dc") ?? "?"}`, isBasic && "basic", titleCase(typeOf(body))];
  return [...words, RANK.exec(label)?.[0]].filter(Boolean).join(" ");
}

function spellDamage(body: string): string {
  const instances = (body.split("|")[0] ?? "").split(/(?<=\]),/).map((instance) => {
    const [, formula, types] = DAMAGE_INSTANCE.exec(instance.trim()) ?? [];
    if (!formula || !types) return `(${instance}) damage`;
    return `${formula.replaceAll(" ", "")} ${types.replaceAll(/, ?/g, " ")} damage`;
  });
  return instances.join(" and ");
}

function spellTemplate(body: string): string {
  const width = parameter(body, "width");
  return `${parameter(body, "distance") ?? "?"}-foot ${typeOf(body)}${width ? ` ${width} feet wide` : ""}`;
}

function spell(_tag: string, name: string, body: string, label = ""): string {
  if (name === "Check") return spellCheck(body, label);
  if (name === "Damage") return spellDamage(body);
  if (name === "Template") return spellTemplate(body);
  return label || (body.split(".").at(-1) ?? "");
}

/** The HTML at that path, as plain text. */
export function proseAt(source: unknown, path: string): string {
  return plainText(textAt(source, path))
    .replaceAll(TAG, spell)
    .replaceAll(INLINE_ROLL, (_roll, formula: string, label?: string) => label ?? formula)
    .replaceAll("damage damage", "damage");
}
