// The rules for falls and ropes that each style of generated board comes with.
import * as v from "valibot";
import { STANDARD_DCS } from "./dcs.js";
import { type RouteDefinition, routeSchema } from "./definition.js";
import { STANDARD_MISHAPS } from "./mishaps.js";

export const BOARD_STYLES = ["traverse", "gorge"] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

export function styleSettings(style: BoardStyle): RouteDefinition {
  const gorge = {
    fall: { lands: "floor" },
    catchHold: { skill: "athletics", dc: STANDARD_DCS.catchHold },
    rope: { lie: "hanging" },
    mishaps: STANDARD_MISHAPS,
  };
  return v.parse(routeSchema, style === "gorge" ? gorge : { crumbles: true });
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The style whose rules a board has, if there is one. */
export function styleOf(board: RouteDefinition): BoardStyle | undefined {
  const telling = ({ crumbles, fall, catchHold, rope, mishaps }: RouteDefinition): unknown[] => [
    crumbles,
    fall.lands,
    catchHold,
    rope?.lie,
    mishaps,
  ];
  return BOARD_STYLES.find((style) => isSame(telling(board), telling(styleSettings(style))));
}

/** Gives a board another style's rules, but only those that the GM has left as the old style had them. */
export function restyled(board: RouteDefinition, from: BoardStyle, to: BoardStyle): RouteDefinition {
  const [before, after] = [styleSettings(from), styleSettings(to)];
  const setting = <T>(read: (one: RouteDefinition) => T): T =>
    read(isSame(read(board), read(before)) ? after : board);
  return {
    ...board,
    crumbles: setting(({ crumbles }) => crumbles),
    catchHold: setting(({ catchHold }) => catchHold),
    mishaps: setting(({ mishaps }) => mishaps),
    fall: { ...board.fall, lands: setting(({ fall }) => fall.lands) },
    rope: board.rope && { ...board.rope, lie: setting(({ rope }) => rope?.lie) ?? board.rope.lie },
  };
}
