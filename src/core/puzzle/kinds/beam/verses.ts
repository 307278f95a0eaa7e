// What its inscription may say when the GM writes none.

export const VERSES = [
  "The sun has never seen this hall. / Bring light to the mark, and the bar will fall.",
  "I run but straight, and cannot stray. / Let silver turn me on my way, / And when I rest upon the sign, / The door is yours that once was mine.",
  "One lamp, one mark, and dark between. / Turn glass on glass till it is seen.",
  "The blind stone waits to see the day. / Let glass and glass point out the way.",
  "What bends at silver, stops at stone? / Lead it to where the mark is shown.",
  "From flame to glass, from glass to glass: / Strike home the mark, and you may pass.",
];
