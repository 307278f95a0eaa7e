// The Pathfinder spells that only deal damage, against a basic save.
import type { DamageType, Save } from "../../../trial/names.js";
import type { Blast } from "../../fields/action.js";
import { dcOf } from "../documents/source.js";
import { anyOf, CREATURE } from "../grammar/words.js";
import type { Groups, Meaning, PhraseRule } from "./phrase.js";

interface Spell {
  /** The lowest. */
  rank: number;
  damage: (rank: number) => string;
  type: DamageType;
  save: Save;
  blast?: Partial<Blast>;
}

const HIGHEST_RANK = 10;
const twoD6 = (rank: number): string => `${2 * rank}d6`;
const FLAMES: Spell = {
  rank: 1,
  damage: twoD6,
  type: "fire",
  save: "reflex",
  blast: { shape: "cone", size: 15 },
};
const SPELLS = new Map<string, Spell>([
  ["breathe fire", FLAMES],
  ["burning hands", FLAMES],
  ["fireball", { ...FLAMES, rank: 3, blast: { shape: "burst", size: 20 } }],
  [
    "lightning bolt",
    {
      rank: 3,
      damage: (rank) => `${rank + 1}d12`,
      type: "lightning",
      save: "reflex",
      blast: { shape: "line", size: 120 },
    },
  ],
  [
    "cone of cold",
    {
      rank: 5,
      damage: (rank) => twoD6(rank + 1),
      type: "cold",
      save: "reflex",
      blast: { shape: "cone", size: 60 },
    },
  ],
  ["spirit blast", { rank: 6, damage: (rank) => twoD6(rank + 2), type: "radiant", save: "fortitude" }],
]);

/** 5e has spells of these names too, so the text must name the rank and Pathfinder's save, or give the dice. */
function spellOf({
  name = "",
  rank: digits,
  victim,
  dc: written,
  save: named,
  basic,
  dice,
}: Groups): Meaning | null {
  const [spell, rank, dc] = [SPELLS.get(name.toLowerCase()), Number(digits), dcOf(written)];
  if (!spell || dc === null || named?.toLowerCase() !== spell.save) return null;
  const { damage, type, save, blast } = spell;
  const isRanked = rank >= spell.rank && rank <= HIGHEST_RANK;
  // Where a burst is centred must be said.
  if (
    (dice === undefined && !isRanked) ||
    (dice !== undefined && !basic) ||
    (blast?.shape === "burst" && !victim)
  )
    return null;
  const meanings: Meaning[] = [{ kind: "roll", roll: { save, dc, isBasic: true } }];
  if (dice === undefined)
    meanings.unshift({ kind: "effect", effect: { kind: "damage", type, amount: damage(rank) } });
  if (blast) meanings.unshift({ kind: "template", blast: { ...blast, onTarget: blast.shape === "burst" } });
  else if (victim) meanings.unshift({ kind: "target", target: { who: "cause" } });
  return { kind: "several", meanings };
}

const NAME = String.raw`(?:an? )?(?:(?<rank>\d{1,2})\w\w[ -]?(?:rank|level) )?(?<name>${anyOf(...SPELLS.keys())})(?: spell)?`;
const VICTIM = `(?<victim>,? (?:centered )?(?:on|at) the triggering ${CREATURE})?`;
const SAVE = String.raw`DC (?<dc>\d{1,3}) (?<basic>basic )?(?<save>Reflex|Fortitude)(?: save)?`;

export const SPELL_RULES: PhraseRule[] = [
  [
    String.raw`(?:casts|unleashes|(?:is|are) targeted by) ${NAME}${VICTIM} \(${SAVE}(?:\)(?=\.?$)|(?<dice>,)(?= \d+d\d+ \w+ damage\)\.?$))`,
    spellOf,
  ],
];
