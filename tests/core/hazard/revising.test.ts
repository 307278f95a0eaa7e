import { expect, it } from "vitest";
import { partsOf } from "../../../src/core/hazard/parts.js";
import { GM, Table } from "./table.js";

const hurts = (amount) => [{ kind: "damage", amount }];
const onTurn = (name, rest) => ({ name, when: ["turn"], save: "none", effects: hurts("1"), ...rest });

function edit(table, change) {
  const definition = structuredClone(table.trial.definition);
  change(definition);
  return table.do(GM, { type: "revise", definition });
}

const partStates = (table) =>
  partsOf(table.trial, table.rules).map(({ name, state, hitPoints }) => `${name} ${state} ${hitPoints.left}`);

it("keeps each part's damage and state when parts are moved, renamed and removed", () => {
  const parts = ["Axle", "Bellows", "Cog"].map((name) => ({ name, ac: 10, hitPoints: 10 }));
  const table = new Table({ actions: [onTurn("Blades")], counters: { parts, partsNeeded: 2 } }).enter("ana");
  table
    .counter("ana", "break", 20, { index: 0, damage: 10 })
    .counter("ana", "break", 20, { index: 1, damage: 3 });

  edit(table, ({ counters }) => counters.parts.reverse());
  expect(partStates(table)).toEqual(["Cog working 10", "Bellows damaged 7", "Axle broken 0"]);
  edit(table, ({ counters }) => (counters.parts[2].name = "Shaft"));
  edit(table, ({ counters }) => counters.parts.shift());
  expect(partStates(table)).toEqual(["Bellows damaged 7", "Shaft broken 0"]);
  edit(table, ({ counters }) => (counters.parts[1] = { name: "Drum", ac: 12, hitPoints: 30 }));
  expect(partStates(table)).toEqual(["Bellows damaged 7", "Drum working 30"]);
});

it.each([
  ["the first is removed", (parts) => parts.splice(1, 1), [10, 7]],
  ["a row above them is removed", (parts) => parts.shift(), [9, 7]],
  ["they change places", (parts) => parts.push(...parts.splice(1, 1)), [10, 7, 9]],
  ["one is copied", (parts) => parts.push(parts[1]), [10, 9, 7, 10]],
])("tells parts that are alike apart when %s", (_, change, left) => {
  const parts = ["Axle", "Eye", "Eye"].map((name) => ({ name, ac: 10, hitPoints: 10 }));
  const table = new Table({ actions: [onTurn("Blades")], counters: { parts, partsNeeded: 2 } }).enter("ana");
  table
    .counter("ana", "break", 20, { index: 1, damage: 1 })
    .counter("ana", "break", 20, { index: 2, damage: 3 });
  edit(table, ({ counters }) => change(counters.parts));
  expect(partsOf(table.trial, table.rules).map(({ hitPoints }) => hitPoints.left)).toEqual(left);
});

it("keeps a delay with its action, and drops it with that action", () => {
  const later = (name, count) => onTurn(name, { when: ["delay"], delay: { count } });
  const table = new Table({ actions: [later("Gas", "1"), later("Fire", "2"), later("Roof", "3")] }).enter(
    "ana",
  );
  edit(table, ({ actions }) => actions.shift());
  edit(table, ({ actions }) => actions.reverse());
  expect(table.wait(6).used).toEqual([]);
  expect(table.wait(6).used).toEqual(["Fire"]);
  expect(table.wait(6).used).toEqual(["Fire", "Roof"]);
});

it("follows a hit with the action that is now below it, and lets go with the right part", () => {
  const table = new Table({
    actions: [
      onTurn("Noise", { counts: [5] }),
      { name: "Claw", part: "Arm", effects: [{ kind: "hold" }] },
      onTurn("Venom", { when: ["afterHit"] }),
    ],
    counters: { parts: [{ name: "Arm", ac: 10, hitPoints: 1 }] },
  }).enter("ana");
  edit(table, ({ actions }) => actions.push(actions.shift()));
  expect(table.save(1).used).toEqual(["Claw", "Venom"]);
  edit(table, ({ actions }) => actions.unshift(actions.pop()));
  expect(table.state.ailments).toHaveLength(1);
  expect(table.counter("bo", "break", 20, { damage: 1 }).state.ailments).toEqual([]);
});

it("keeps the counts of steps and tricks, even of those with no words, and the order of actions in turn", () => {
  const table = new Table({
    actions: ["A", "B", "C"].map((name) => onTurn(name, { pick: "inTurn" })),
    escalation: [{ every: 1, changes: [{ dc: 1 }] }, { count: 9 }],
    counters: { tricks: [{ changes: [{ dc: -1 }] }, { changes: [{ size: -5 }] }] },
  }).enter("ana");
  table.act().act().counter("ana", "outsmart", 30, { index: 1 });
  edit(table, ({ actions, escalation, counters }) => {
    for (const rows of [actions, escalation]) rows.reverse();
    counters.tricks.shift();
  });
  edit(table, ({ escalation }) => (escalation[1].changes[0].dc = 2));
  expect(table.state).toMatchObject({ stages: [0, 2], tricks: [1] });
  expect(table.act().used).toEqual(["A", "B", "C"]);
});

it("tells nobody a clue that takes the place of one that they knew", () => {
  const clues = [
    { dc: 5, text: "Dust", locates: false },
    { dc: 30, text: "A plate" },
  ];
  const table = new Table({ notice: { clues } }).do("ana", { type: "notice", actor: "ana" });
  edit(table, ({ notice }) => notice.clues.reverse());
  expect(table.state.knowledge[0].clues).toEqual(["clue1"]);
  edit(table, ({ notice }) => notice.clues.pop());
  expect(table.state.knowledge[0].clues).toEqual([]);
});

it("rolls initiative for a turn that is added, and stops one that is left with nothing to do", () => {
  const table = new Table({ initiative: 3, actions: [onTurn("Blades", { counts: [20] })] }).enter("ana");
  edit(table, ({ actions }) => (actions[0].counts = []));
  expect(table.state.running.initiative).toBe(23);
  edit(table.act().act(), (definition) => (definition.rounds = 1));
  expect(table.do(GM, { type: "step" }).state.status).toBe("spent");
  expect(table.used).toHaveLength(2);
});

it("turns one that is rolling when it is aimed, and takes it on along a new path", () => {
  const table = new Table({ movement: { speed: 10, direction: 0 }, actions: [{ when: ["enter"] }] });
  edit(table.enter("ana").act(), ({ movement }) => (movement.direction = 90));
  expect(table.act().state.position).toMatchObject({ x: 10, y: 10 });

  const path = [
    { x: -20, y: 0 },
    { x: -20, y: 10 },
    { x: 50, y: 10 },
  ];
  edit(table, ({ movement }) => Object.assign(movement, { way: "path", path }));
  expect(table.act().state.position).toMatchObject({ x: 20, y: 10 });
});
