// What we rely on in how Foundry stores documents.
import { deletionOf } from "../../../compat.js";
import { MODULE_ID } from "../../../constants.js";
import { valueAt } from "../../../systems/actor-data.js";
import { findDocument, type TrialDocument, type Updatable } from "../../trial/document.js";
import { saveUpdate } from "../../trial/stored-text.js";
import { addChallengePage } from "../job/challenge.js";
import { makeHiddenScene } from "../job/trap.js";
import { expectSame, listening, present, skip } from "../support/expect.js";
import type { Scratch } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";

async function jsonText(scratch: Scratch): Promise<void> {
  const page = await addChallengePage(scratch, { definition: JSON.stringify({ goal: "gone", level: 1 }) });
  const definition = JSON.stringify({ setting: '<b> & "Actor.a.b"', "Actor.a.b": 1 });
  await page.update({ system: { definition } });
  const stored = page.system.definition;
  await page.update(saveUpdate(page, "1-a", { definition: "{}", state: "" }, ""));
  const derived = page.system.definition;
  // Our own sidebar would list it as needing repair.
  await page.delete();
  expectSame("system.definition", stored, definition);
  expectSame("prepareDerivedData", derived, "{}");
}

async function arraysReplaced(scratch: Scratch): Promise<void> {
  const journal: Updatable = scratch.get("journal");
  const path = `flags.${MODULE_ID}.list`;
  await journal.update({ [path]: [{ a: 1 }, { a: 2 }] });
  await journal.update({ [path]: [{ b: 3 }] });
  expectSame(path, valueAt(journal, path), [{ b: 3 }]);
}

/** How each term keeps its own save. A late write may delete a key that has gone already. */
async function writesMarked(scratch: Scratch): Promise<void> {
  const journal = scratch.get("journal") as Pick<TrialDocument, "update">;
  const write = (saves: object, options?: object): Promise<unknown> =>
    journal.update({ flags: { [MODULE_ID]: { saves } } }, options);
  await write({ "1-a": { state: "a" }, "2-b": { state: "b" } });
  let heard: unknown;
  const listener = (_journal: never, _changes: never, options: Record<string, unknown>): void => {
    heard ??= options[MODULE_ID];
  };
  const next = { ...deletionOf(["1-a", "0-z"]), "3-c": { state: "c" } };
  await listening("updateJournalEntry", listener, () => write(next, { [MODULE_ID]: { term: "3-c" } }));
  expectSame("options", heard, { term: "3-c" });
  const saves = valueAt(journal, `flags.${MODULE_ID}.saves`);
  expectSame("flags", saves, { "2-b": { state: "b" }, "3-c": { state: "c" } });
}

/** How an edit is marked, even one that leaves its field as it is. */
async function editsMarked(scratch: Scratch): Promise<void> {
  const journal = scratch.get("journal");
  const path = `flags.${MODULE_ID}.edit`;
  const listener = (document: object, changes: { name?: string }): void => {
    if (document === journal) foundry.utils.setProperty(changes, path, changes.name);
  };
  await listening("preUpdateJournalEntry", listener, () => journal.update({ name: journal.name }));
  expectSame(path, valueAt(journal, path), journal.name);

  // How a write to an actor names its term.
  let heard: unknown;
  const mark = (_journal: never, _changes: never, options: object): void =>
    void Object.assign(options, { [MODULE_ID]: 1 });
  const hear = (_journal: never, _changes: never, options: Record<string, unknown>): void =>
    void (heard ??= options[MODULE_ID]);
  await listening("preUpdateJournalEntry", mark, () =>
    listening("updateJournalEntry", hear, () => (journal as Updatable).update({ [path]: "" })),
  );
  expectSame("options", heard, 1);
}

/** A card shows a description as it is stored. */
async function htmlCleaned(scratch: Scratch): Promise<void> {
  const page = await addChallengePage(scratch, { description: { value: '<p onclick="void 0">text</p>' } });
  expectSame("system.description.value", page.system.description.value, "<p>text</p>");
}

/** A drop on the map has to be claimed at once, by what the index says. */
function packIndex(): void {
  const pack =
    game.packs.get(`${MODULE_ID}.library-${game.system.id}`) ?? skip("TRIALS.SelfCheck.Skip.noItemPack");
  const entry: object = present("pack.index", pack.index.contents[0]);
  const found = fromUuidSync(String(valueAt(entry, "uuid")), { strict: false }) as object | null;
  const type = present("pack.index.type", valueAt(entry, "type"));
  expectSame("fromUuidSync().type", valueAt(present("fromUuidSync()", found), "type"), type);
  expectSame("pack.index.has", pack.index.has(String(valueAt(entry, "_id"))), true);
}

async function copiedScene(scratch: Scratch): Promise<void> {
  const [scene, trap] = [scratch.get("scene"), scratch.get("trap")];
  const copy = await makeHiddenScene(scene.clone().toObject(), 1);
  const uuid = trap.uuid.replace(scene.uuid, copy.uuid);
  present(uuid, findDocument(uuid));
}

function hiddenFromPlayers(scratch: Scratch): void {
  const players = game.users.filter(({ isGM }) => !isGM);
  if (players.length === 0) skip("TRIALS.SelfCheck.Skip.noPlayers");
  const page = scratch.get("challenge") as unknown as JournalEntryPage;
  const readers = players.filter((player) => page.testUserPermission(player, "LIMITED"));
  expectSame("testUserPermission", readers.length, 0);
}

export const DOCUMENT_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.jsonText", run: jsonText },
  { name: "TRIALS.SelfCheck.Step.arrays", run: arraysReplaced },
  { name: "TRIALS.SelfCheck.Step.markedWrites", run: writesMarked },
  { name: "TRIALS.SelfCheck.Step.markedEdits", run: editsMarked },
  { name: "TRIALS.SelfCheck.Step.htmlFields", run: htmlCleaned },
  { name: "TRIALS.SelfCheck.Step.packIndex", run: packIndex },
  { name: "TRIALS.SelfCheck.Step.copiedScene", run: copiedScene },
  { name: "TRIALS.SelfCheck.Step.ownership", run: hiddenFromPlayers },
];
