// What its inscription may say when the GM writes none.

export const VERSES = [
  "Let every bowl be crowned with flame, / And pass beyond the way you came.",
  "The dark has kept this door too long. / Light all the fires, and prove it wrong.",
  "While one cold brazier stands in sight, / The way is shut. Set all alight.",
  "We kept the watch, and kept it bright. / Give every one of us our light.",
  "No shadow may be left to stay: / When all are burning, go your way.",
  "The sleeper here was scared of night. / Leave not one bowl without its light.",
];

export const RULES = {
  beside: [
    "Touch one, and it will wake, or go to rest,",
    "And so its neighbours north, south, east and west.",
  ],
  around: ["Touch one, and it will kindle, or go out,", "And so will all its neighbours round about."],
  lines: ["Touch one, and it will darken, or will glow,", "And so will all its column, and its row."],
  tangled: ["Touch one, and it will kindle, or will die,", "And others with it. Which ones? Only try."],
};
