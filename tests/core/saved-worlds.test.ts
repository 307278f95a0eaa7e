import { describe, expect, it } from "vitest";
import { partyEngine } from "../../src/core/boons/engine.js";
import { challengeEngine } from "../../src/core/challenge/engine.js";
import { lockEngine } from "../../src/core/lock/engine.js";
import { jobsIn } from "../../src/core/trial/jobs.js";
import { hasWork } from "../../src/core/trial/ledger.js";
import { withTodaysLedger } from "../../src/core/trial/ledger-migration.js";
import { FORMAT_VERSION, migrate } from "../../src/core/trial/migrations.js";
import { openTrial } from "../../src/core/trial/opening.js";
import { storeTrial } from "../../src/core/trial/storage.js";
import { textOf } from "../../src/foundry/trial/stored-text.js";
import { savedWorlds } from "../fixtures/worlds/index.js";
import { vocabulary } from "./files/vocabulary.js";
import { Table } from "./hazard/table.js";
import { GM, Play, UUID } from "./play.js";

const ENGINES = { ...vocabulary.types, party: { engine: partyEngine }, lock: { engine: lockEngine } };
const LISTS = {
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Scene: "scenes",
  Region: "regions",
  RegionBehavior: "behaviors",
};

function documentAt(parent, [name, id, ...rest]) {
  return name
    ? documentAt(
        parent[LISTS[name]].find(({ _id }) => _id === id),
        rest,
      )
    : parent;
}

it("has a saved world of every format", () => {
  const expected = Array.from({ length: FORMAT_VERSION }, (_, index) => `format-${index + 1}.json`);
  expect(Object.keys(savedWorlds)).toEqual(expect.arrayContaining(expected));
});

const { "format-1.json": firstWorld, ...laterWorlds } = savedWorlds;

it.each(Object.entries(laterWorlds))("opens %s whole", (_name, { trials, world }) => {
  expect(new Set(trials.map(({ type }) => type))).toEqual(new Set(Object.keys(ENGINES)));
  for (const { uuid, type } of trials) {
    const { engine } = ENGINES[type];
    const text = textOf(documentAt(world, uuid.split(".")));
    const opened = openTrial(engine, text, uuid);
    expect(opened, uuid).toMatchObject({ ok: true });
    const written = storeTrial(opened.value, uuid);
    const { definition } = opened.value;
    for (const part of ["definition", "state"].filter((part) => text[part]))
      expect(JSON.parse(written[part]), uuid).toMatchObject(
        migrate(JSON.parse(text[part]), part, engine.migrations, { definition }),
      );
    expect(hasWork(opened.value.ledger), uuid).toBe(false);
  }
});

it("opens format-1.json whole", () => {
  const { trials, world } = firstWorld;
  expect(new Set(trials.map(({ type }) => type))).toEqual(
    new Set(["challenge", "party", "puzzle", "route", "trap", "hazard"]),
  );
  for (const { uuid, type } of trials) {
    const { engine } = ENGINES[type];
    const { system } = documentAt(world, uuid.split("."));
    const opened = openTrial(engine, system, uuid);
    expect(opened, uuid).toMatchObject({ ok: true });
    const written = storeTrial(opened.value, uuid);
    const { definition, ledger } = opened.value;
    expect(JSON.parse(written.definition), uuid).toMatchObject(
      migrate(JSON.parse(system.definition || "{}"), "definition", engine.migrations),
    );
    if (!system.state) continue;
    const first = JSON.parse(system.state);
    const { state } = migrate(withTodaysLedger(first), "state", engine.migrations, { definition });
    expect(JSON.parse(written.state).state, uuid).toMatchObject(state);
    // Each effect is still there to be undone, and none is to be done again.
    expect(ledger.effects, uuid).toMatchObject(
      first.ledger.effects.map(({ id, changes }) => ({ id, done: { changes } })),
    );
    expect([ledger.commandIds, hasWork(ledger)], uuid).toEqual([first.ledger.commandIds, false]);
  }
});

describe("what format 1 had done can still be taken back", () => {
  const { trials, world } = firstWorld;
  /** Plays on from the trial of that name, and gives what each job would undo. */
  function undoneBy(name, play, commandFor) {
    const { uuid } = trials.find((one) => documentAt(world, one.uuid.split(".")).name === name);
    const opened = openTrial(play.engine, documentAt(world, uuid.split(".")).system, uuid).value;
    play.text = storeTrial(opened, UUID);
    play.character = () => ({ name: "Someone", inParty: true, initiative: 0, isTrained: () => true });
    play.do(GM, commandFor(opened.state));
    return jobsIn(new Map([[UUID, play.trial.ledger]])).map(({ undoes }) => undoes);
  }

  it("the XP of a victory that is undone", () => {
    const undo = ({ log }) => ({ type: "undo", entry: log.at(-1).id });
    expect(undoneBy("Won", new Play(challengeEngine, {}), undo)).toEqual(
      Array(4).fill([{ path: "system.details.xp.value", by: 35 }]),
    );
  });

  it("the hold and the damage of a strike that passes to someone else", () => {
    const retarget = ({ strikes }) => ({ type: "retarget", strike: strikes[0].id, victim: 0, actor: "bo" });
    expect(undoneBy("Gas", new Table(), retarget).filter(Boolean)).toEqual([
      [{ condition: "restrained", was: 0 }],
      [{ path: "system.attributes.hp.value", by: -2 }],
    ]);
  });
});
