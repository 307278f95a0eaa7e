// What its inscription may say when the GM writes none.

export const SPELLING = [
  "Spell my name beneath your feet.",
  "Walk my name, and you shall cross.",
  "Tread my letters, first to last.",
];

export const UNTOLD = [
  "Who knows the word may walk it, and pass through. / Who does not, has some falling down to do.",
  "A friend will spell the word with steady feet. / A stranger has the dark below to meet.",
];

export const UNMARKED = [
  "The stones are all alike, to look upon. / But some will hold, and some will soon be gone.",
  "No mark was made of where the way runs true. / The builders knew it. Now it falls to you.",
];
