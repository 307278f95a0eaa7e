// Turns the qualities of a riddle's answer into what the thing says of itself.
import pluralize from "pluralize";

/** What a thing with that part would be expected to do, by the part's singular. */
const PARTS: Record<string, string> = {
  tooth: "never eat",
  eye: "cannot see",
  ear: "hear nothing",
  mouth: "never speak",
  tongue: "taste nothing",
  lip: "never kiss",
  face: "never smile",
  head: "never think",
  neck: "never nod",
  hand: "hold nothing",
  arm: "embrace no one",
  finger: "feel nothing",
  leg: "never walk",
  foot: "wear no shoes",
  spine: "have no bones",
  back: "never bow",
  heart: "love no one",
  skin: "never bleed",
  wing: "lay no eggs",
  tail: "am no beast",
  leaf: "am no tree",
  root: "never flower",
  bed: "never sleep",
  crown: "rule no one",
  coat: "am never cold",
};

/** What a thing that does so would be expected to have, by the verb. */
const DEEDS: Record<string, string> = {
  run: "legs",
  walk: "feet",
  dance: "feet",
  climb: "hands",
  fly: "wings",
  swim: "fins",
  sing: "a throat",
  speak: "a tongue",
  whisper: "lips",
  roar: "lungs",
  howl: "lungs",
  eat: "a mouth",
  drink: "a mouth",
  bite: "teeth",
  weep: "eyes",
  cry: "eyes",
  point: "a finger",
  grow: "roots",
  die: "having lived",
};

/** These really do have the legs that they run on, so no twist is true of them. */
const CREATURES =
  `ant bat bear bee beetle bird boar bull cat chicken child cow crab crow deer dog dragon duck dwarf
  eagle elf fish fly fox frog giant goat goblin goose hawk hen horse hound human king lion man moth mouse ogre orc
  owl pig queen rabbit rat raven rooster sheep snail snake spider toad tortoise troll turtle wolf woman worm`.split(
    /\s+/,
  );

const IRREGULAR: Record<string, string> = {
  has: "have",
  does: "do",
  goes: "go",
  dies: "die",
  lies: "lie",
  ties: "tie",
  is: "am",
  "doesn't": "do not",
  "isn't": "am not",
};
const AS_IS = /^(?:can|cannot|can't|will|won't|must|may|was)$/i;

/** "never runs dry" becomes "never run dry". Null if it does not begin with a verb. */
function inFirstPerson(quality: string): string | null {
  const [, adverb = "", verb = "", rest = ""] =
    /^((?:never|always|often|only|sometimes|slowly) )?(\S+)(.*)$/i.exec(quality) ?? [];
  if (AS_IS.test(verb)) return adverb + verb.toLowerCase() + rest;
  const lower = verb.toLowerCase();
  if (!/[^su]s$/.test(lower) && !lookUp(IRREGULAR, lower)) return null;
  const plain = lower.replace(/ies$/, "y").replace(/(?<=ss|sh|ch|x|zz)es$|(?<!s)s$/, "");
  return adverb.toLowerCase() + (lookUp(IRREGULAR, lower) ?? plain) + rest;
}

function lookUp(table: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A quality in the first person, such as "run all day". One with a twist is a riddle by itself. */
export interface Boast {
  deed: string;
  hasTwist: boolean;
}

function deedOf(quality: string): string {
  const own = quality
    .replace(/[.,;]$/, "")
    .replace(/^it(?:'s(?= )| )/i, (match) => (match.includes("'") ? "is" : ""))
    .replace(/\bitself\b/g, "myself")
    .replace(/\bits\b/g, "my")
    .replace(
      /\b(when|while|if|as|until|once|before|after|wherever|more|longer) it (\S+)/g,
      (whole, lead: string, verb: string) => {
        const mine = inFirstPerson(verb);
        // In "when it rains", it is not the answer.
        return mine && !/^(?:rains|snows|thunders)$/.test(verb)
          ? `${lead} I ${mine}`
          : whole.replace(" it ", " IT ");
      },
    )
    .replace(/\bit\b/g, "me")
    .replace(/ IT /g, " it ");
  const deed = inFirstPerson(own) ?? `am ${own}`;
  // "Rises and falls" has a second verb, and "has keys and locks" has not.
  return deed.replace(
    /^(?!have |am )(\S+ (?:and|or) )(\S+)/,
    (_, lead: string, verb: string) => lead + (inFirstPerson(verb) ?? verb),
  );
}

function singularsIn(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).map((word) => pluralize.singular(word));
}

/** `told` is all else that the GM has said of the answer, which a twist must not deny or name. */
function twisted(deed: string, told: string[]): string | undefined {
  const words = deed.toLowerCase().split(" ");
  const isOwned = words[0] === "have" && words[1] !== "no";
  const surprise = isOwned ? lookUp(PARTS, pluralize.singular(words.at(-1) ?? "")) : undefined;
  const lack = lookUp(DEEDS, words[0] ?? "");
  const denied = singularsIn(surprise ?? lack ?? "").filter(
    (word) => !/^(?:a|no|am|have|never|cannot)$/.test(word),
  );
  if (denied.some((word) => told.includes(word))) return undefined;
  if (surprise) return `${deed}, yet I ${surprise}`;
  if (!lack || words.includes("without")) return undefined;
  if (words[0] === "die") return `never lived, yet I ${deed}`;
  return words.length === 1 ? `${deed} without ${lack}` : `have no ${lack.replace(/^a /, "")}, yet I ${deed}`;
}

export function boastsOf(qualities: string[], answers: string[]): Boast[] {
  const deeds = qualities.map(deedOf);
  const isAlive = singularsIn(answers.join(" ")).some((word) => CREATURES.includes(word));
  return deeds.map((deed) => {
    // The GM has given the twist herself.
    const [, first, twist = "", second = ""] = /^(.*?)(,? (?:but|yet) )(.*)$/.exec(deed) ?? [];
    if (first) return { deed: `${first}${twist}${inFirstPerson(second) ?? second}`, hasTwist: true };
    const others = singularsIn([...deeds.filter((other) => other !== deed), ...answers].join(" "));
    const withTwist = isAlive ? undefined : twisted(deed, others);
    return { deed: withTwist ?? deed, hasTwist: withTwist !== undefined };
  });
}
