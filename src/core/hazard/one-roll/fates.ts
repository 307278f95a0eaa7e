// The displacement's outcomes and severities: what befalls a victim, and how hard it is to undo.
import type { Difficulty } from "../../rulesets/rule-set.js";
import type { Condition } from "../../trial/names.js";
import type { HazardInput } from "../definition.js";
import type { HarmOf } from "../harms.js";
import { capitalised, type StrikeInput } from "../making.js";
import type { Scale } from "./archetype.js";
import type { Face } from "./table.js";

type Hold = HarmOf<"hold">;

export interface Grip extends Face {
  severity: Hold["severity"];
  /** How a victim who is held gets free. */
  escape: string;
  /** For the two outcomes that hold nobody: the DC to force a door, and the name of a mark. */
  door: Difficulty | null;
  mark: string;
}

function grip(severity: Grip["severity"], escape: string, door: Grip["door"], mark: string): Grip {
  return { label: capitalised(severity), severity, escape, door, mark };
}

export const GRIPS = [
  grip("minor", "the victim is free on their next turn", "easy", "Fading sigil"),
  grip("moderate", "the victim can escape with Athletics or Acrobatics", "moderate", "Stubborn sigil"),
  grip("significant", "it takes an ally or equipment to free the victim", "hard", "Deep sigil"),
  grip("lasting", "only disabling or resetting it frees the victim", null, "Indelible sigil"),
];

interface Consequences
  extends Pick<StrikeInput, "effects" | "onFail">, Pick<HazardInput, "counters" | "onCountered"> {
  note?: string;
}

export interface Fate extends Face {
  adjective: string;
  /** Follows "The place seems made to". */
  purpose: string;
  /** Follows "and they". */
  result: string;
  /** It is read before the save, so it only threatens. */
  threat: string;
  befall(grip: Grip, scale: Scale): Consequences;
}

function fate(
  label: string,
  adjective: string,
  [purpose, result, threat]: [string, string, string],
  befall: Fate["befall"],
): Fate {
  return { label, adjective, purpose, result, threat, befall };
}

function hold({ severity }: Grip, place: Hold["place"], ...conditions: Condition[]): Hold {
  return { kind: "hold", severity, place, conditions, aloft: false };
}

export const FATES = [
  fate(
    "Sealed in",
    "Gaoler's",
    ["keep a visitor from leaving", "are sealed in", "every way out begins to close"],
    (grip) => ({
      effects: [hold(grip, "area")],
    }),
  ),
  fate(
    "Swept away",
    "Sweeping",
    [
      "throw an intruder back",
      "are swept off their feet and pinned down",
      "everything loose is hurled aside",
    ],
    (grip) => ({
      effects: [hold(grip, "spot", "prone")],
      onFail: [{ kind: "push", way: "away", feet: 15 }],
    }),
  ),
  fate(
    "Held fast",
    "Clutching",
    ["catch someone alive", "are held fast", "something snatches at arms and legs"],
    (grip) => ({
      effects: [hold(grip, "spot", "restrained")],
    }),
  ),
  fate(
    "Dropped to the level below",
    "Plunging",
    ["send someone below", "drop to the level beneath, where they are stuck", "darkness yawns below"],
    (grip, { drop }) => ({
      effects: [hold(grip, "spot")],
      onFail: [
        { kind: "fall", feet: drop },
        { kind: "teleport", feet: 5 },
      ],
      note: "pick where they land as the target of its teleport",
    }),
  ),
  fate(
    "The space shrinks",
    "Crushing",
    ["squeeze the life from someone", "are caught in a shrinking space", "both sides begin to close in"],
    (grip, { lesserDamage: amount }) => ({
      // It hurts at once too, or a minor one would let go before it ever did.
      effects: [
        { kind: "damage", type: "bludgeoning", amount, onPass: "none" },
        hold(grip, "area"),
        { kind: "ongoing", type: "bludgeoning", amount, ends: "freed" },
      ],
    }),
  ),
  fate(
    "Short teleport",
    "Blinking",
    [
      "put a trespasser somewhere else",
      "vanish, to reappear rooted to a spot nearby",
      "distances fold like paper",
    ],
    (grip) => ({
      effects: [hold(grip, "spot")],
      onFail: [{ kind: "teleport", feet: 30 }],
    }),
  ),
  fate(
    "Left hanging",
    "Hangman's",
    ["lift its catch off the ground", "are left dangling", "something hauls sharply upward"],
    (grip) => ({
      effects: [{ ...hold(grip, "spot", "restrained"), aloft: true }],
    }),
  ),
  fate(
    "Buried",
    "Sexton's",
    ["make a grave", "are buried alive", "earth floods in from all sides"],
    (grip) => ({
      effects: [hold(grip, "spot", "restrained", "prone", "blinded")],
    }),
  ),
  fate(
    "Companion or item shut out",
    "Sundering",
    ["split a party in two", "are cut off from the rest", "the way back starts to shut"],
    ({ door }, { dcs }) => ({
      effects: [],
      onFail: [{ kind: "door", action: "lock" }],
      counters: { tricks: door ? [{ text: "Force the way open.", dc: dcs[door] }] : [] },
      onCountered: [{ kind: "door", action: "unlock" }],
      note: "the nearest door shuts and locks until it is countered. With no door, say which companion or item is left on the far side",
    }),
  ),
  fate(
    "Tagged by magic",
    "Branding",
    ["mark an intruder for later", "are branded with a sigil", "a burning sigil darts out in search of skin"],
    ({ mark }) => ({
      effects: [{ kind: "mark", name: mark }],
      note: "the sigil stays until you lift it: let guards know it, or a hunter follow it",
    }),
  ),
];
