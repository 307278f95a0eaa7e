// The colour of each route on a board and the symbol of each skill. Only what the viewer can see goes into it.
import { eachSkillOnce, statisticFor } from "../../../systems/statistics.js";
import type { DrawnSquare } from "../drawing.js";
import { iconsFor } from "./skill-icons.js";

const ROUTE_COLOURS = ["#3d7fb8", "#b9842b", "#4c9447", "#a2528c", "#b8503a", "#6a63c4"];

export interface SkillSymbol {
  label: string;
  /** Null for a skill that is shown by its first letters. */
  icon: string | null;
  letters: string;
}

export interface Legend {
  routes: { name: string; colour: string }[];
  skills: SkillSymbol[];
  /** By a square's list of skills, joined with commas. */
  lists: Record<string, SkillSymbol[]>;
}

/** A colour follows from the name, so that finding a new route seldom changes an old one's. */
function routesOf(squares: DrawnSquare[]): Legend["routes"] {
  const own = new Map<string, string>();
  for (const { route, colour } of squares) if (route && !own.get(route)) own.set(route, colour);
  const taken = new Set<string>();
  return [...own].map(([name, colour]) => {
    const first = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % ROUTE_COLOURS.length;
    const choices = [...ROUTE_COLOURS.slice(first), ...ROUTE_COLOURS];
    const chosen = colour || (choices.find((one) => !taken.has(one)) ?? choices[0] ?? "");
    taken.add(chosen);
    return { name, colour: chosen };
  });
}

/** No two skills on a board share a symbol. */
function symbolFor(name: string, label: string, others: SkillSymbol[]): SkillSymbol {
  const icon = iconsFor(name, label).find((one) => others.every((other) => other.icon !== one)) ?? null;
  const [first = "", ...rest] = [...label.replaceAll(/\s/g, "")];
  const pairs = rest.map((second) => first + second);
  const letters = pairs.find((pair) => others.every((other) => other.icon || other.letters !== pair));
  return { label, icon, letters: letters ?? first };
}

export function legendOf(squares: DrawnSquare[]): Legend {
  const symbols = new Map<string, SkillSymbol>();
  const symbolOf = ({ skill }: { skill: string }): SkillSymbol => {
    const { label } = statisticFor(skill);
    const symbol = symbols.get(label) ?? symbolFor(skill, label, [...symbols.values()]);
    symbols.set(label, symbol);
    return symbol;
  };
  // Thousands of squares may share a few lists of skills.
  const lists = new Map<string, SkillSymbol[]>();
  for (const { skills } of squares) {
    const key = skills.join();
    if (!lists.has(key)) lists.set(key, eachSkillOnce(skills.map((skill) => ({ skill }))).map(symbolOf));
  }
  return { routes: routesOf(squares), skills: [...symbols.values()], lists: Object.fromEntries(lists) };
}

export function colourOf({ colour, route }: DrawnSquare, { routes }: Legend): string {
  return colour || (route && routes.find(({ name }) => name === route)?.colour) || "";
}
