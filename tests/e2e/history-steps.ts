// Finished trials, for the history's tests and its benchmark.
import { button, callApi } from "./steps.js";

/** Resolves to the UUID of the page that was played. `source` is a prepared page's UUID, or a definition. */
export async function finishChallenge(gm, name, ending, source = {}) {
  const entry = typeof source === "string" ? source : { type: "challenge", name, definition: source };
  const uuid = await callApi(gm, "startTrial", entry);
  await callApi(gm, "act", uuid, { type: "add", entry: { kind: "end", ending } });
  await gm.settle();
  return uuid;
}

/** Adds pages that are stored just as this one is, each under an id and a name of its own. */
export function repeatTrial(gm, uuid, count) {
  return gm.page.evaluate(
    async ([uuid, count]) => {
      const page = fromUuidSync(uuid);
      const text = JSON.stringify(page.toObject());
      const pages = Array.from({ length: count }, (_, index) => ({
        ...JSON.parse(text.replaceAll(page.id, foundry.utils.randomID())),
        name: `${page.name} ${index + 1}`,
      }));
      await page.parent.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
    },
    [uuid, count],
  );
}

export async function openHistory(seat) {
  await seat.openTrials();
  await button(seat.sidebar, "History").click();
  return seat.page.locator(".tnt-history");
}

/** The line that a trial is folded to. */
export function briefIn(scope, name) {
  return scope.locator(".tnt-brief > summary", { hasText: name });
}
