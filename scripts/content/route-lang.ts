import { LANDINGS, ROPE_LIES } from "../../src/core/route/definition.js";
import { BOARD_STYLES } from "../../src/core/route/generate.js";
import { SQUARE_KINDS } from "../../src/core/route/grid.js";
import { LOG_KINDS, OFF_BOARD, REQUEST_KINDS } from "../../src/core/route/log.js";
import { MISHAP_EFFECTS } from "../../src/core/route/mishaps.js";
import { INABILITIES, TRENDS } from "../../src/core/route/state.js";

const WORDED_BY_RESULT = ["move", "answer", "scout", "help", "attack", "kit", "dim"];
const PLAIN_LINES = LOG_KINDS.filter((kind) => !WORDED_BY_RESULT.includes(kind));
const CHECK_LINES = [...REQUEST_KINDS, "scout", "help"].flatMap((kind) => [`${kind}Passed`, `${kind}Failed`]);
const SWITCH_LINES = ["kitOn", "kitOff", "dimOn", "dimOff"];
const OTHER_LINES = ["moved", "changedRoute", "stuck", "slipped", "hit", "missed", "ownFall"];

/** The endings of the language keys that route boards finish at run time. */
export const ROUTE_FAMILIES: Record<string, readonly string[]> = {
  "TRIALS.Below.": ["everyone", "nearest"],
  "TRIALS.BoardLog.": [...PLAIN_LINES, ...CHECK_LINES, ...SWITCH_LINES, ...OTHER_LINES],
  "TRIALS.BoardMode.": ["play", "place", "edit"],
  "TRIALS.BoardRequest.": REQUEST_KINDS,
  "TRIALS.BoardRule.": ["catchHold", "routeChange", "scouting", "helping", "rope", "tether", "mishaps"],
  "TRIALS.BoardSection.": ["basics", "falling", "actions", "gear", "mishaps", "endings"],
  "TRIALS.BoardStyle.": BOARD_STYLES,
  "TRIALS.ClimberStatus.": [...OFF_BOARD, ...INABILITIES, "stranded", "climbing", "toAct", "acted"],
  "TRIALS.Landing.": LANDINGS,
  "TRIALS.MishapEffect.": MISHAP_EFFECTS,
  "TRIALS.RopeLie.": ROPE_LIES,
  "TRIALS.SquareKind.": SQUARE_KINDS,
  "TRIALS.SquareMark.": ["start", "exit", "crumbled", "ruined", "rope", "known"],
  "TRIALS.Trend.": TRENDS,
  "TRIALS.Where.": ["here", "below"],
};
