import { expect } from "vitest";
import { iconsNamedIn, isIcon } from "../../../scripts/content/icons.js";

export function expectSentences(text) {
  expect(text).toMatch(/^[A-Z].*\w\.$/);
  expect(text).not.toMatch(
    /undefined|null|false|\[object|\s\s|\.\.|\s[,.]|\. [a-z]|\b(\w+) \1\b|\ba [aeio](?!ne)/,
  );
}

export function expectWording({ name, description, notes, icon }) {
  expect(name).toMatch(/^[A-Z][A-Za-z' ()-]+$/);
  expectSentences(description);
  expectSentences(notes);
  expect(iconsNamedIn(icon).map(isIcon)).toEqual([true]);
}
