import * as v from "valibot";
import { expect, it } from "vitest";
import { challengeSchema } from "../../../src/core/challenge/definition.js";
import { hazardFields } from "../../../src/core/hazard/definition.js";
import { OUTCOME_LISTS, TARGET_LISTS } from "../../../src/core/links/fields.js";
import { linksIn, retargeted } from "../../../src/core/links/links.js";
import { lockSchema } from "../../../src/core/lock/definition.js";
import { puzzleSchema } from "../../../src/core/puzzle/play/definition.js";
import { routeSchema } from "../../../src/core/route/definition.js";
import { outcomesSchema, targetsSchema } from "../../../src/core/trial/outcomes.js";

const [a, b, c] = ["a", "b", "c"].map((uuid) => ({ uuid, name: uuid.toUpperCase() }));
const hazard = (input) => v.parse(hazardFields, input);
const told = (definition) =>
  linksIn(definition).map(({ when, part, verb, kind, target, isInward }) =>
    [when, part, verb, kind, target?.uuid ?? "none", isInward && "inward"].filter(Boolean).join(" "),
  );

function pathsTo(wanted, schema, path = []) {
  if (schema === wanted) return [path.join(".")];
  if (schema === outcomesSchema) return [];
  const inner = [
    ...Object.entries(schema.entries ?? {}).map(([key, one]) => [one, [...path, key]]),
    ...(schema.item ? [[schema.item, [...path, "*"]]] : []),
    ...[schema.wrapped ?? [], schema.options ?? [], schema.pipe ?? []].flat().map((one) => [one, path]),
  ];
  return inner.flatMap(([one, where]) => pathsTo(wanted, one, where));
}

it("knows every field of every definition that can name a document", () => {
  const schemas = [challengeSchema, hazardFields, lockSchema, puzzleSchema, routeSchema];
  // A hazard's origin only records how it was made.
  const found = (wanted) =>
    new Set(
      schemas.flatMap((schema) => pathsTo(wanted, schema)).filter((path) => !path.startsWith("origin.")),
    );
  expect(found(outcomesSchema)).toEqual(new Set(Object.keys(OUTCOME_LISTS)));
  expect(found(targetsSchema)).toEqual(new Set(Object.keys(TARGET_LISTS)));
});

it("says when each link acts, and what it does", () => {
  const trap = hazard({
    triggers: [{ kind: "object", targets: [a] }, { kind: "enter", targets: [b] }, { kind: "door" }],
    actions: [{ name: "Jet", onFail: [{ kind: "teleport", targets: [b] }, { kind: "teleport" }] }],
    onCountered: [{ kind: "pause" }, { kind: "light", action: "off", targets: [b, c] }, { kind: "macro" }],
  });
  expect(told(trap)).toEqual([
    "opened spring object a inward",
    "opened spring door none inward",
    "strike Jet teleport teleport b",
    "countered off light b",
    "countered off light c",
    "countered macro macro none",
  ]);
  expect(told(v.parse(lockSchema, { targets: [a], pick: null, key: { items: [b] } }))).toEqual([
    "locked hold lockable a",
    "key unlock treasure b inward",
  ]);
  expect(told({ puzzle: { kind: "lever" }, doors: [a] })).toEqual(["thrown open lockable a"]);
});

const isA = ({ target }) => target?.uuid === "a";
const trap = hazard({
  triggers: [{ kind: "door", targets: [a] }],
  onSprung: [
    { kind: "door", targets: [a] },
    { kind: "door", targets: [a, b, a] },
    { kind: "treasure", text: "10 gp", targets: [a] },
    { kind: "door", targets: [c, a] },
  ],
});
const listed = ({ triggers, onSprung }) =>
  [...triggers, ...onSprung].map(({ targets }) => targets.map(({ uuid }) => uuid).join(""));

it("mends a link wherever it is, and names nothing twice", () => {
  expect(listed(retargeted(trap, isA, c))).toEqual(["c", "c", "bc", "c", "c"]);
  expect(listed(trap)).toEqual(["a", "a", "aba", "a", "ca"]);
  const blank = hazard({ onSprung: [{ kind: "macro" }] });
  expect(retargeted(blank, ({ target }) => !target, b).onSprung).toEqual([{ kind: "macro", targets: [b] }]);
});

it("removes an outcome with its last target, unless it still gives something", () => {
  const removed = retargeted(trap, isA, null);
  expect(listed(removed)).toEqual(["", "b", "", "c"]);
  expect(removed.onSprung.map(({ kind }) => kind)).toEqual(["door", "treasure", "door"]);
});
