// The words with which each layout begins an entry.

/** Each is written as the books do, and is also known in capitals. */
const LABELS = {
  description: "Description|Trap(?=:)|Hazard(?=:)|Traits|Source|Complexity|Foundry Note|Note(?=:)",
  stealth: "Stealth(?=:| DC| [+-]?\\d|$)",
  detect: "Perception(?=:|$| DC)|Detect(?=[:.]| DC)|Detection|Additional Skill: \\w+",
  disable: "Disable(?=:| [A-Z\\d]|$)",
  counters: "Countermeasures?|Resolution(?=[:.])|Detect and Disarm|Disarm(?=[:.])|Bypass(?=[:.]| [A-Z])",
  defences: "(?=AC \\d|(?:[A-Z][\\w'-]+ ){0,3}(?:Hardness|HP) \\d|Immunities |Weaknesses |Resistances )",
  trigger: "Trigger",
  limit: "Frequency|Requirements?",
  effect: "Effects?|Reaction(?= [A-Z][a-z]* [a-z])",
  duration: "Duration(?=[:.])",
  weapon: "(?=(?:Melee|Ranged) .{0,60}[+-]\\d)",
  attack:
    "Attack$|(?=Attack: |Targets?: |(?:Standard|Opportunity|Free|Immediate) (?:Action|Reaction|Interrupt)\\b)",
  routine: "Routine",
  initiative: "Initiative(?=[:.]| [+-]\\d)",
  active: "Active Elements?",
  dynamic: "Dynamic Elements?",
  constant: "Constant Elements?",
  reset: "Reset",
  tiers: "At Higher Levels",
  other: "Special(?=[:.])|Upgrade to \\w+|Speed(?= \\d)",
} as const;
export type Label = keyof typeof LABELS;

/** Capitals for its letters, but not for its escapes. */
function eitherCase(source: string): string {
  return `${source}|${source.replaceAll(/(?<!\\)[a-z]/g, (letter) => letter.toUpperCase())}`;
}

const PATTERNS = Object.entries(LABELS).map(
  ([label, source]) => [label as Label, new RegExp(`^(?:${eitherCase(source)})(?:\\b|$)[:.]? ?`)] as const,
);

const DEGREES = "Critical Success|Critical Failure|Success|Failure|Hit(?=:)|Miss(?=:)";
export const DEGREE_LABEL = new RegExp(`^(${eitherCase(DEGREES)})\\b:? ?`);
const STAGES = "Saving Throw:? DC|Onset|Maximum Duration|Stage \\d";
export const STAGE_LABEL = new RegExp(`^(?:${eitherCase(STAGES)})`);

const NAME = String.raw`(?<name>\p{Lu}[^.:;[\]()]{0,60}?(?: \((?!POISON|DISEASE)\p{Lu}[^()]{0,30}\))?)`;
const TRAITS = String.raw`(?: ?\([^()]{0,120}\))?;?`;
const COST = "reaction|free[- ]action|passive|(?:one|two|three|single)[- ]actions?";
/** A Pathfinder ability, which is known by its cost or by what follows its name. */
export const ABILITY = new RegExp(
  String.raw`^${NAME}(?: ?\[(?<cost>${eitherCase(COST)})\]${TRAITS} ?|(?: Reaction)?${TRAITS} (?=(?:Trigger|TRIGGER):? \p{Lu}|Saving Throw DC|SAVING THROW DC)| \((?:poison|disease|POISON|DISEASE)\);? )`,
  "u",
);
/** A 5e paragraph's own title, such as "Blades (Initiative 20)." */
export const RUN_IN_TITLE =
  /^(?<name>\p{Lu}[\p{L}'-]{1,20}(?: (?:\p{Lu}[\p{L}'-]{1,20}|of|the|and|an?)){0,3})(?: \((?<counts>initiative [^()]{1,40})\))?[.:] (?=\S)/u;
export const TIMED_TITLE = /^(?<name>[^.:()]{1,60}) \((?<counts>initiative [^()]{1,40})\)[.:]? ?/i;

const RUN_TOGETHER = `Trigger|Effect|Countermeasures|Duration|Description|Disable|Reset|Routine|${DEGREES}`;
/** The space before a label that is in the middle of a line. */
export const INLINE_LABEL = new RegExp(
  `(?<=[.;)\\]]) (?=(?:${eitherCase(RUN_TOGETHER)})(?:[:.] | [A-Z\\d(]))|(?<=;) (?=Effect [a-z])|(?<=[a-z])(?<!Maximum) (?=(?:Trigger|Effect|Duration|Countermeasures|Hit|Miss): )`,
  "g",
);

export function labelOf(line: string): { label: Label; length: number } | null {
  for (const [label, pattern] of PATTERNS) {
    const match = pattern.exec(line);
    if (match) return { label, length: match[0].length };
  }
  return null;
}

export function startsEntry(line: string): boolean {
  return (
    labelOf(line) !== null || [DEGREE_LABEL, STAGE_LABEL, ABILITY, TIMED_TITLE].some((one) => one.test(line))
  );
}

export function isLabelOnly(line: string): boolean {
  return labelOf(line)?.length === line.length;
}
