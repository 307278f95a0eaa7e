// Draws any board: live for play, or still for a preview or a handout.
import type { Board } from "../../../core/puzzle/board.js";
import { renderPanel } from "../../ui/templates.js";
import { logicContext, type LogicContext } from "./logic.js";
import { mazeContext, type MazeContext } from "./maze.js";
import { mechanismContext, type MechanismContext } from "./mechanism.js";
import { searchContext, type SearchContext } from "./search.js";
import {
  type BoardMarks,
  gridContext,
  type GridContext,
  passageContext,
  type PassageContext,
  symbolsContext,
  type SymbolsContext,
} from "./tiles.js";

export type BoardContext =
  | { lines: string[]; answer?: string }
  | PassageContext
  | GridContext
  | SymbolsContext
  | SearchContext
  | LogicContext
  | MazeContext
  | MechanismContext;

export function contextOf(board: Board, writing: BoardMarks): BoardContext {
  switch (board.type) {
    case "riddle":
      return { lines: board.lines, answer: writing.marks.answer };
    case "passage":
      return passageContext(board, writing);
    case "grid":
      return gridContext(board, writing);
    case "symbols":
      return symbolsContext(board, writing);
    case "search":
      return searchContext(board);
    case "logic":
      return logicContext(board, writing);
    case "maze":
      return mazeContext(board);
    case "mechanism":
      return mechanismContext(board, writing);
  }
}

export function drawBoard(board: Board, writing: BoardMarks): Promise<string> {
  const context = { ...contextOf(board, writing), isLive: writing.isLive };
  return renderPanel({ template: `puzzle/boards/${board.type}`, context });
}
