import { getProperty, mergeObject } from "../common/utils.js";
import { setup } from "./globals.js";
import { fail, strict } from "./strict.js";

// Core also localizes titles and labels that are plain text, so only what looks like a key must exist.
const KEY = /^[A-Za-z][\w-]*(\.[\w-]+)+$/;

const CORE = {
  TYPES: { JournalEntryPage: { text: "Text" }, ChatMessage: { base: "Base" } },
};

export const i18n = strict("game.i18n", {
  lang: "en",
  translations: {},
  has: (key) => typeof getProperty(i18n.translations, key) === "string",
  localize(key) {
    if (typeof key !== "string") fail(`localize needs a string, not ${key}.`);
    if (i18n.has(key)) return getProperty(i18n.translations, key);
    return KEY.test(key) ? fail(`The language key "${key}" is missing.`) : key;
  },
  format(key, data = {}) {
    return i18n
      .localize(key)
      .replace(/{([^}]+)}/g, (match, name) =>
        data[name] === undefined ? fail(`"${key}" was given no ${match}.`) : data[name],
      );
  },
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) =>
    new Intl.ListFormat("en", { style, type }),
});

/** Runs after `init`, so nothing can be localized before `i18nInit`. */
export async function loadTranslations(...builtIn) {
  const { id, languages } = setup.manifest;
  const paths = languages.filter(({ lang }) => lang === i18n.lang).map(({ path }) => `modules/${id}/${path}`);
  const files = await Promise.all(paths.map(async (path) => (await fetch(path)).json()));
  for (const file of [CORE, ...builtIn, ...files]) mergeObject(i18n.translations, file);
}
