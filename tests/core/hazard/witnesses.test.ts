import { describe, expect, it } from "vitest";
import { eventCard } from "../../../src/core/hazard/card-views.js";
import { hazardStateSchema } from "../../../src/core/hazard/state.js";
import { playerView } from "../../../src/core/hazard/view.js";
import { check } from "../../../src/core/schema.js";
import { FIRE, GM, Table } from "./table.js";

const viewOf = (table, ...actors) => playerView(table.trial, actors, table.settings);
const HOLD = { save: "none", effects: [{ kind: "hold" }] };

/** Who reads each card, and whether it names the hazard. */
function cardsOf({ trial, state }) {
  return [...state.strikes, ...state.reports].map(({ id }) => {
    const { audience, isKnown } = eventCard(trial, id);
    return `${audience} ${isKnown ? "named" : "unnamed"}`;
  });
}

/** Bo is out of sight and earshot. */
function splitParty(definition = {}) {
  const table = new Table({ actions: [{ effects: [FIRE] }], ...definition });
  return Object.assign(table.place({ bo: 200 }), { outOfSight: ["bo"], outOfEarshot: ["bo"] });
}

describe("one who was elsewhere", () => {
  it("gets no card and knows nothing, unless the same player has the victim", () => {
    const table = splitParty({ actions: [HOLD] }).enter("ana");
    expect(cardsOf(table)).toEqual(["ana named"]);
    expect(viewOf(table, "bo")).toMatchObject({ isKnown: false, hasMet: false, status: null, ailments: [] });
    expect(viewOf(table, "ana", "bo")).toMatchObject({ hasMet: true, knowers: ["ana"], ailments: [{}] });
  });

  it("is told nothing by a hazard that is in plain view", () => {
    const table = splitParty({ kind: "hazard" }).enter("ana");
    expect([cardsOf(table), viewOf(table, "bo").hasMet]).toEqual([["ana named"], false]);
  });

  it("is told of a noise once, on a card that names nothing", () => {
    const table = Object.assign(splitParty({ reset: "automatic" }), { outOfEarshot: [] });
    table.enter("ana").save(20).enter("ana");
    expect(cardsOf(table)).toEqual(["ana named", "ana named", "bo unnamed"]);
    expect([table.notes, viewOf(table, "bo").isKnown]).toEqual([["heard"], false]);
  });

  it("gets its cards if she had found it, or takes the victim's place", () => {
    expect(
      cardsOf(
        splitParty()
          .do(GM, { type: "tell", actors: ["bo"] })
          .enter("ana"),
      ),
    ).toEqual(["everyone named"]);
    const table = splitParty().enter("ana");
    expect(cardsOf(table.do(GM, table.answer("retarget", { actor: "bo" })))).toEqual(["everyone named"]);
  });

  it("learns of it on seeing what it left, or once it is reset, only beside one who knows", () => {
    const come = (table, outOfSight) => viewOf(Object.assign(table, { outOfSight }).recheck(), "bo").hasMet;
    expect(come(splitParty().enter("ana"), ["ana"])).toBe(true);
    const table = splitParty().enter("ana").do(GM, { type: "arm" });
    expect([come(table, ["ana"]), come(table, [])]).toEqual([false, true]);
    expect(table.state).toMatchObject({ understood: true, witnesses: [] });
  });

  it("hears it pointed out only within earshot", () => {
    const table = splitParty().enter("ana");
    const point = () => viewOf(table.do("ana", { type: "pointOut", actor: "ana" }), "bo").hasMet;
    expect(point()).toBe(false);
    table.outOfEarshot = [];
    expect(point()).toBe(true);
  });

  it("gets the latest strike's card when the GM shows it to all, and hiding it makes all forget", () => {
    expect(cardsOf(splitParty().enter("ana").reveal())).toEqual(["everyone named"]);
    const table = splitParty().enter("ana").do(GM, { type: "reveal", revealed: false });
    expect(viewOf(table, "ana").isKnown).toBe(false);
  });

  it("comes upon a companion in the hold of one that stays hidden, and learns no more", () => {
    const table = splitParty({ actions: [HOLD], notice: { staysHidden: true } }).enter("ana");
    expect([cardsOf(table), viewOf(table, "bo").ailments]).toEqual([["ana unnamed"], []]);
    Object.assign(table, { outOfSight: [] }).recheck();
    expect(viewOf(table, "bo")).toMatchObject({ isKnown: false, ailments: [{ actor: "ana" }] });
  });
});

it("without a map, the whole party is there", () => {
  const table = Object.assign(splitParty(), { hasMap: false });
  table.do(GM, { type: "strike", actors: ["ana"] });
  expect([cardsOf(table), viewOf(table, "bo").hasMet]).toEqual([["everyone named"], true]);
});

it("undoing its defeat makes those who saw it forget", () => {
  const table = splitParty().do(GM, { type: "overcome" });
  expect(table.state.witnesses).toEqual(["ana"]);
  table.do(GM, { type: "takeBack", command: table.state.switches[0].id });
  expect(viewOf(table, "ana").isKnown).toBe(false);
});

it("a state that was stored with no witnesses is known to all if it was known", () => {
  const table = new Table().enter("ana");
  const stored = JSON.parse(JSON.stringify({ ...table.state, witnesses: undefined, hearers: undefined }));
  const trial = { ...table.trial, state: check(hazardStateSchema, stored).value };
  expect(playerView(trial, ["bo"], table.settings).hasMet).toBe(true);
});
