// What its inscription may say when the GM writes none.

export const VERSES = [
  "The ferryman is paid in wine, / And he will have it to the line.",
  "We bear no marks to measure by, / But know when full, and know when dry.",
  "The well gave this, and gives no more. / Be wise in how you choose to pour.",
  "The idol thirsts, but counts each drop, / And you must know the time to stop.",
  "The alchemist has left her brew, / And left the measuring to you.",
  "Oil for the lamp of one long dead: / So much, no more, the old priest said.",
];

export const DEMANDS = [
  ["When one of us holds {goal}, and holds it true,", "The bolt will slide, and we shall let you through."],
  ["Leave {goal} in any vessel, and no more,", "And spill no drop of it upon the floor."],
  ["Measure me {goal}, and you have paid the fee.", "Pour to the brim or dregs, and do not guess with me."],
];
