// Where victims are: in a shape, near something, or in a place that the GM will draw.
import type { Blast } from "../../fields/action.js";
import { isNarration } from "../grammar/description.js";
import { feetOf } from "../grammar/quantities.js";
import { anyOf, CREATURE, hasCreature, pattern, WORD, words } from "../grammar/words.js";
import type { Groups } from "./phrase.js";

export const SQUARE_FEET = 5;

/** Words that end the name of a place. */
const AFTER_PLACE =
  words(`must takes? taking is are and or that who which with when while dealing deals? to makes? unless not
  attempts? suffers? falls? becomes? for as in within on at from by has have can need also then causes? gains?
  experiences? feels? hears? sees? prone other except without`);
/** After the first word of a place, these are about the creatures in it: "in the room wearing metal". */
const NARROWING = anyOf(
  String.raw`(?!ceiling|building|opening|landing|clearing|railing|dwelling|crossing)\w+\w\wing`,
  String.raw`\w+\w\wed(?! (?:area|room|squares?|floor|section|hall\w*|doors?)\b)`,
  words("able unable capable near next adjacent made whose whom aware unaware hostile"),
);
const ROOM = String.raw`[A-Z]{1,2}\d{1,2}[a-z]?`;
const PLACE_WORD = `(?!${AFTER_PLACE}\\b)(?:${WORD}|${ROOM})`;
const ON_THE_MAP = String.raw`(?: \(?(?:as )?(?:marked|indicated|shown|outlined) (?:\w+ ){0,4}?on the map\)?)?`;
/** "The north end of the hall", or "areas B2 and B3". */
export const NAMED = `${anyOf(
  `${words("the this that its an? these either")} ${PLACE_WORD}(?: (?!${NARROWING}\\b)${PLACE_WORD}){0,5}`,
  "burst",
  `(?:area|room)s? ${ROOM}(?: (?:and|or) ${ROOM})?`,
)}${ON_THE_MAP}`;

export const VICTIM = `(?:the triggering|that|the) ${CREATURE}`;
const CENTRE = `${VICTIM}(?:'s (?:square|space))?|it|them|${NAMED}`;
const IN =
  words(`in_or_(?:moving_through|entering) in within inside(?:_of)? on beneath under underneath below atop between along
  sharing occupying`);
const STANDING = `(?:${words("standing caught currently still directly located")} ){0,4}`;
const FURTHER = `(?: (?:or|and) ${IN} ${NAMED})?`;

/** "Standing in the hall or on the stairs". */
export const PLACE = `${STANDING}(?:on the (?:ground|floor) (?=in ))?${IN} (?:(?:any|one) of )?(?!an? (?!\\w+ square))(?<place>${NAMED}${FURTHER})`;
/** "Within 10 feet of the urn", or "adjacent to it". */
export const NEAR = `${STANDING}(?:(?:on|in) (?<also>it|the \\w+) or (?=within|adjacent))?${anyOf(
  String.raw`within (?<feet>\d{1,3})[ -]feet(?: (?:of|from) (?<near>${CENTRE}))?`,
  `(?:adjacent|next) to (?<beside>${CENTRE})`,
)}`;

const SIZE = String.raw`(?<size>\d{1,3})-foot(?:-long|[ -]radius)?(?:, (?<wide>\d{1,2})-foot-wide)?`;
const FORM = String.raw`(?<shape>cone|line|burst|emanation|radius|sphere)(?: (?:sphere|burst))?(?: (?:that is )?(?<width>\d{1,2}) feet wide)?`;
const CENTRED = String.raw`(?: (?:centered (?:on|at)|around|of(?= the| it)|(?:originating |emanating |extending )?from(?= the \w+[,. ])) (?<centre>${CENTRE}))?`;
/** Which way it faces is settled as it is placed. */
const FACING = `${anyOf(
  ` (?:directed |pointing |facing |to the )?(?:north|south|east|west)(?:east|west|ward)?(?: (?:of|from) ${NAMED})?`,
  `(?<=cone|line) (?:in the direction of|towards?|in front of) (?:it|${VICTIM}|${NAMED})`,
)}?`;
/** "30-foot cone", or "20-foot burst centered on the triggering creature". */
export const SHAPE = `${SIZE}[ -]${FORM}${CENTRED}${FACING}`;

/** "10-foot square", or "5-foot-wide, 20-foot-long area". */
export const RECTANGLE = String.raw`(?<width>\d{1,3})${anyOf(
  "(?:-foot[ -]| feet )(?:square|cube)(?: area)?",
  String.raw`-foot(?:-by-|-wide, )(?<length>\d{1,3})-foot(?:-long)? (?:area|square|section)`,
)}`;

const IS_VICTIM = pattern(`^${VICTIM}(?:'s \\w+)?$`);
/** One of several things is not one place. */
const ONE_OF_SEVERAL = /^(?:an?|either) /i;

/** No burst can be centred on one of these. */
const EXPANSE = pattern(
  `^the (?:\\w+'s )?${words("ground floor ceiling surface walls edges shore(?:line)? room hall(?:way)? chamber corridor")}$`,
);

/** "On the plate or within 10 feet of it" is one burst, but "in the room or within 10 feet of the door" is not. */
function isSameThing(thing: string, centre = "it"): boolean {
  return (
    !EXPANSE.test(thing) && (/^(?:it|them)$/i.test(centre) || centre.toLowerCase() === thing.toLowerCase())
  );
}

/** It names a place, and says nothing else. */
export function isPlace(text = ""): boolean {
  return (
    isNarration(text.replace(/\b(?:doors?|gates?|rift|portal|seal|stage)\b/gi, "")) && !hasCreature(text)
  );
}

function burstAt(centre: string | undefined, size: number | null): Partial<Blast> | null {
  const onTarget = IS_VICTIM.test(centre ?? "");
  const isKnown =
    onTarget || (isPlace(centre) && !ONE_OF_SEVERAL.test(centre ?? "") && !EXPANSE.test(centre ?? ""));
  return size !== null && isKnown ? { shape: "burst", size, onTarget } : null;
}

/** Takes the groups of `SHAPE`. */
export function shapeOf({ size, wide, shape = "", width, centre }: Groups): Partial<Blast> | null {
  const [length, across, name] = [feetOf(size), feetOf(wide ?? width ?? "5"), shape.toLowerCase()];
  if (name !== "cone" && name !== "line") return burstAt(centre, length);
  return length !== null && across !== null && isPlace(centre)
    ? { shape: name, size: length, width: across }
    : null;
}

/** Takes the groups of `SHAPE`, `NEAR` or `PLACE`. */
export function blastOf(groups: Groups): Partial<Blast> | null {
  const { size, feet, near, beside, place, also } = groups;
  if (size) return shapeOf(groups);
  if (also && !isSameThing(also, near ?? beside)) return null;
  if (feet ?? beside) return burstAt(near ?? beside, feet ? feetOf(feet) : SQUARE_FEET);
  return isPlace(place) ? { shape: "area" } : null;
}
