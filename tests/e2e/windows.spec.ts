import { check } from "../../src/core/schema.js";
import { vocabulary } from "../core/files/vocabulary.js";
import { unfoldAll } from "./designer-steps.js";
import { sampleEntries, visitEveryWindow } from "./every-window.js";
import { expectAccessible } from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const MARKUP = `"'></textarea><u data-injected>`;
const SECRET = "Zyzzyva";
/** These are names that other fields refer to. */
const KEYS = ["id", "unlocks", "skill", "skills", "downSkill", "condition"];
/** Nobody has earned any of these yet, and the trap is not found. */
const GM_ONLY = /^trap\.|^challenge\.lines|\.(endings|hints|answers|mishaps|pass|fail)\b|\.people$/;

/** Adds markup to every text that will take it, and a mark to those that are the GM's alone. */
function markEveryText(entry) {
  const { definitionSchema } = vocabulary.types[entry.type].engine;
  let count = 0;
  function visit(holder, path, field) {
    for (const [key, value] of Object.entries(holder)) {
      const [here, name] = [`${path}.${key}`, Array.isArray(holder) ? field : key];
      if (value && typeof value === "object") visit(value, here, name);
      if (typeof value !== "string" || KEYS.includes(name)) continue;
      // A picture is fetched, so its markup goes in the fragment.
      const start = name === "picture" ? `${value}#` : value;
      holder[key] = `${start}${MARKUP}${GM_ONLY.test(here) || holder.hidden ? SECRET : ""}`;
      if (check(definitionSchema, entry.definition).ok) count++;
      else holder[key] = value;
    }
  }
  visit(entry.definition, entry.type);
  expect(count).toBeGreaterThan(2);
  entry.name += entry.type === "trap" ? MARKUP + SECRET : MARKUP;
  entry.description.gm += `<p>${SECRET}</p>`;
  return entry;
}

function countInjected() {
  const framed = [...document.querySelectorAll("iframe")].map(({ srcdoc }) =>
    new DOMParser().parseFromString(srcdoc, "text/html"),
  );
  return [document, ...framed].flatMap((page) => [...page.querySelectorAll("[data-injected]")]).length;
}

test(
  "in every window markup stays text, secrets stay the GM's, and axe finds nothing serious",
  { tag: "@v14" },
  async ({ table }) => {
    test.slow();
    const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    const entries = (await sampleEntries()).map(markEveryText);
    await gm.page.evaluate(
      ([id, name]) => game.actors.get(id).update({ name }),
      [CHARACTERS.rogue.actorId, MARKUP],
    );
    const seen = { markup: 0, secret: 0 };

    await visitEveryWindow(gm, brenna, entries, async (name, seat, window) => {
      await test.step(name, async () => {
        await unfoldAll(window);
        await window.evaluate((element) => (element.dataset.visited = ""));
        await seat.page.mouse.move(0, 0);
        for (const theme of ["light", "dark"]) {
          await seat.page.evaluate((theme) => game.settings.set("core", "theme", theme), theme);
          await expectAccessible(seat, "[data-visited]", { coloursOnly: theme === "dark" });
        }
        const text = await window.evaluate(
          (element) => (delete element.dataset.visited, element.textContent),
        );
        seen.markup += text.includes(MARKUP);
        seen.secret += text.includes(SECRET);
        expect(await seat.page.evaluate(countInjected)).toBe(0);
        expect((await brenna.html()).split("\n").filter((line) => line.includes(SECRET))).toEqual([]);
      });
    });
    // Or the checks above would pass on windows that showed nothing.
    expect(seen.markup).toBeGreaterThan(12);
    expect(seen.secret).toBeGreaterThan(5);
  },
);
