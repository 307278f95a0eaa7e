// The build writes list.js, which git ignores. To make it alone: npx tsx scripts/words/build.ts

/** A line for each word: its answer, a space, and its clue. After a blank line, the clues are glosses. */
declare const list: string;
export default list;
