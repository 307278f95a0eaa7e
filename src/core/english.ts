// The language file, for Node and the worker. On Foundry's page, vite.config.ts puts foundry/language.ts in its place.
import english from "../../lang/en.json" with { type: "json" };

function find(language: unknown, key: string): string | undefined {
  const found = key
    .split(".")
    .reduce((tree, name) => (tree as Record<string, unknown> | undefined)?.[name], language);
  return typeof found === "string" ? found : undefined;
}

export function sentenceOf(key: string, translations?: object): string {
  return find(translations, key) ?? find(english, key) ?? key;
}
