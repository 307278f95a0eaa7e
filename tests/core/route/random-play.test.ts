// Plays random boards to the end, choosing only from what the view offers.
import { expect, it } from "vitest";
import { pick, seededDice } from "../../../src/core/random.js";
import { RULE_SET_IDS } from "../../../src/core/rulesets/index.js";
import { STANDARD_MISHAPS } from "../../../src/core/route/definition.js";
import { BOARD_STYLES, generateBoard } from "../../../src/core/route/generate.js";
import { Terrain } from "../../../src/core/route/terrain.js";
import { EMPTY_LEDGER } from "../../../src/core/trial/ledger.js";
import { storeTrial } from "../../../src/core/trial/storage.js";
import { UUID } from "../play.js";
import { GM, started } from "./table.js";

const MOST_STEPS = 1000;
const MODIFIER = 7;
const HEALTHS = ["able", "able", "able", "down", "dead"];

function randomTable(seed, die) {
  const style = pick(BOARD_STYLES, die);
  const board = {
    ...generateBoard({ columns: 5 + die(3), rows: 5 + die(2), level: 1, style, seed }),
    turns: pick(["free", "initiative"], die),
    diagonals: die(2) === 1,
    crumbles: die(2) === 1,
    mishaps: pick([STANDARD_MISHAPS, null], die),
    ...(die(4) === 1 && { catchHold: null }),
  };
  return Object.assign(started(board, {}, { ruleSet: pick(RULE_SET_IDS, die) }), { rollDie: die });
}

function randomCommand(trial, { requests, climbers, squares }, die) {
  const natural = die(20);
  const roll = { total: natural + MODIFIER, natural };
  if (die(40) === 1) {
    const { id } = pick(
      squares.filter(({ kind }) => kind !== "empty"),
      die,
    );
    return { type: "place", actor: pick(climbers, die).actor, to: id };
  }
  if (requests.length > 0) return { type: "answer", request: pick(requests, die).id, roll };

  const { actor, options, square } = pick(
    climbers.filter(({ mayAct }) => mayAct),
    die,
  );
  const moveBy = ({ to, skills }) => ({ type: "move", actor, to, skill: skills[0]?.skill ?? null, roll });
  const onward = square === null ? undefined : Terrain.of(trial).shortestPath([square])?.[1];
  const best = options.moves.find(({ to }) => to === onward);
  // Mishaps can wear a square beyond anyone's reach, and then the climber gives up.
  if (best?.dc > 20 + MODIFIER) return { type: "place", actor, to: "out" };
  if (best && die(3) > 1) return moveBy(best);
  const choices = [
    ...options.moves.map(moveBy),
    ...options.help.map((lead) => ({
      type: "help",
      actor,
      lead: lead.actor,
      skill: "nature",
      how: "So",
      roll,
    })),
    ...options.tie.map((other) => ({ type: "tie", actor, partner: other.actor })),
    options.scout && { type: "scout", actor, choice: pick(["ahead", "trend"], die), roll },
    options.rope.length > 0 && { type: "fixRope", actor },
    options.untie && { type: "untie", actor },
    { type: "skip", actor },
  ];
  return pick(choices.filter(Boolean), die);
}

function expectPossible({ climbers, squares, requests, ending }) {
  const climberOf = (who) => climbers.find(({ actor }) => actor === who);
  for (const { actor, square, status, tiedTo } of climbers) {
    if (square !== null) {
      const { kind, exit } = squares[square];
      expect(kind !== "empty" && !exit).toBe(true);
    }
    if (tiedTo)
      expect([climberOf(tiedTo).tiedTo, ["across", "out"].includes(status)]).toEqual([actor, false]);
  }
  for (const { kind, actor, cause } of requests) {
    expect(climberOf(actor).inability).toBeNull();
    if (kind !== "save") expect(climberOf(cause).status).toBe("climbing");
    if (kind === "partner") expect(climberOf(cause).tiedTo).toBe(actor);
  }
  // Until it ends there is always something to do, and afterwards nothing.
  expect(requests.length > 0 || climbers.some(({ mayAct }) => mayAct)).toBe(ending === null);
}

const positionOf = ({ state: { situation, climbers, marks } }) => ({ situation, climbers, marks });

it.each(Array.from({ length: Number(process.env.BOARDS ?? 12) }, (_, seed) => seed))(
  "plays board %i to its end",
  (seed) => {
    const die = seededDice(seed);
    const table = randomTable(seed, die);
    let view = table.gm;
    for (let step = 0; step < MOST_STEPS && !view.ending; step++) {
      if (die(15) === 1) {
        table.states[pick(view.climbers, die).actor] = { health: pick(HEALTHS, die) };
        table.try(GM, { type: "recheck" });
        expectPossible((view = table.gm));
        continue;
      }
      const before = table.trial;
      table.do(GM, randomCommand(before, view, die));
      // Nothing runs the effects here, so they would pile up.
      table.text = storeTrial({ ...table.trial, ledger: EMPTY_LEDGER }, UUID);
      if (die(10) === 1) {
        const after = positionOf(table.trial);
        expect(positionOf(table.undo().trial)).toEqual(positionOf(before));
        expect(positionOf(table.redo().trial)).toEqual(after);
      }
      view = table.gm;
      expectPossible(view);
    }
    expect(view.ending).not.toBeNull();
  },
);
