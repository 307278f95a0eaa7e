// The staircase grid, in which each category meets each other once.
import { linkCell, type LogicBoard, TICKS } from "../../../core/puzzle/board.js";
import { localize } from "../../../text.js";
import type { BoardMarks } from "./tiles.js";

export interface LogicContext {
  story: string;
  question: LogicBoard["question"];
  answer: string | undefined;
  across: { id: number; name: string; things: string[] }[];
  bands: {
    name: string;
    rows: {
      thing: string;
      boxes: { cell: string; tick: string; label: string; isFirst: boolean; isLocked: boolean }[];
    }[];
  }[];
  clues: { text: string | null; withheld?: string | null }[];
}

export function logicContext(
  { story, question, categories, clues }: LogicBoard,
  { marks, locked, allClues }: BoardMarks,
): LogicContext {
  const numbered = categories.map((category, id) => ({ ...category, id }));
  const across = numbered.slice(1);
  const down = [...numbered.slice(0, 1), ...numbered.slice(2).reverse()];
  const bands = down.map(({ id, name, things }, step) => ({
    name,
    rows: things.map((thing, row) => ({
      thing,
      boxes: across.slice(0, across.length - step).flatMap((other) =>
        other.things.map((partner, column) => {
          const cell = linkCell([id, row], [other.id, column]);
          const tick = TICKS.find((one) => one === marks[cell]) ?? "blank";
          const label = localize(`TRIALS.Tick.${tick}`, { one: thing, other: partner });
          return { cell, tick, label, isFirst: column === 0, isLocked: locked.has(cell) };
        }),
      ),
    })),
  }));
  return {
    story,
    question,
    answer: marks.answer,
    across,
    bands,
    clues: clues.map((text, index) => ({ text, withheld: allClues?.[index] })),
  };
}
