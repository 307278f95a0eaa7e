// A page breaks lines where it runs out of room, and may run labelled entries together. This undoes both.
import { isHeading, isTitle, KIND_LINE } from "../layout/headings.js";
import { INLINE_LABEL, isLabelOnly, startsEntry } from "../layout/labels.js";

/** No entry ends with one of these. */
const UNFINISHED = /(?:,|\b(?:an?|the|and|or|of|to|on|in|at|with|has|by|for|from|DC|basic|must))$/i;
/** Words that are written with a hyphen wherever the line ends. */
const HYPHENATED = /(?:\d|\b(?:foot|feet|non|off|flat|half|re|self))-$/i;
/** These end with no full stop. */
const SHORT_ENTRY = /^(?:Trigger|Duration|Detect|Disarm):/;
const ROW = /^(?:\||\d{1,2}-\d{1,2} |Levels? .{0,60}\b(?:Damage|DC|Depth)\b)/i;

/** How a sentence may end one page or column, and go on at the top of the next. */
const PAGE_BREAKS = [
  [/[a-z\d,-]$/, /^[a-z]/],
  [/\d$/, /^\(\d+d\d/],
  [/\bDC \d+$/, /^(?:Str|Dex|Con|Int|Wis|Cha|Fort|Ref|Will)/],
] as const;

function continues(last: string, line: string, next: string, isAfterBlank: boolean): boolean {
  // A name may end as a broken line does: "Closing In".
  if (KIND_LINE.test(line) && /^\p{Lu}/u.test(line) && isTitle(last, line)) return false;
  if (ROW.test(line) && !UNFINISHED.test(last.slice(-10))) return false;
  if (isAfterBlank)
    return (
      !isHeading(last) && PAGE_BREAKS.some(([end, start]) => end.test(last.slice(-10)) && start.test(line))
    );
  if (UNFINISHED.test(last.slice(-10)) || /\w-$/.test(last.slice(-2))) return true;
  if (startsEntry(line) || isHeading(line) || isHeading(last) || ROW.test(last)) return false;
  if (isTitle(line, next) && isHeading(next)) return false;
  if (SHORT_ENTRY.test(last) && /^\p{Lu}\p{Ll}* \p{Ll}/u.test(line)) return false;
  return isLabelOnly(last) ? false : !/[.!?]["')]?$/.test(last.slice(-2)) || /^[a-z]/.test(line);
}

/** The end of one line, as it is when the next is joined to it. */
function joining(last: string, line: string): string {
  if (!/\w-$/.test(last.slice(-2))) return `${last} `;
  return HYPHENATED.test(last.slice(-10)) || !/^[a-z]/i.test(line) ? last : last.slice(0, -1);
}

export function withWholeLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  const pieces: string[] = [];
  let [last, isAfterBlank, startsParagraph] = ["", false, false];
  for (const [index, line] of lines.entries()) {
    if (line !== "") {
      // The first line of a paragraph that looks like a name is one, unless its sentence plainly goes on.
      const isName =
        (pieces.length === 0 || startsParagraph) &&
        isTitle(last) &&
        /^[A-Z]/.test(line) &&
        !UNFINISHED.test(last);
      const isJoined = !isName && continues(last, line, lines[index + 1] ?? "", isAfterBlank);
      if (last !== "") pieces.push(isJoined ? joining(last, line) : `${last}\n`);
      startsParagraph = isAfterBlank && /[.!?)]$/.test(last);
      last = line;
    }
    isAfterBlank = line === "";
  }
  return [...pieces, last].join("").replaceAll(/ {2,}/g, " ").replaceAll(INLINE_LABEL, "\n");
}
