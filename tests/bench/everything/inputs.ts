// What is timed. A scale of 1 is the usual size, and 10 reaches the most phases and actions that the schemas allow.
const SKILLS = ["athletics", "acrobatics", "stealth", "perception", "arcana", "history"];
const LINE = "The ferryman counts his coins twice before the bell rings. ";

export const many = (length, make) => Array.from({ length }, (_, index) => make(index));

export const message = (scale) => LINE.repeat(scale).trim();

const approaches = (count) =>
  many(count, (index) => ({ id: `way${index}`, name: `Way ${index}`, skills: [SKILLS[index % 6]] }));

export const chase = (scale) => ({
  format: "chase",
  turns: "free",
  phases: many(5 * scale, (index) => ({
    id: `street${index}`,
    name: `Street ${index}`,
    text: LINE,
    approaches: approaches(3),
  })),
});

export const tally = (scale) => ({
  turns: "free",
  limits: { successes: 8 * scale, failures: 3 * scale },
  approaches: approaches(4 * scale),
});

const damage = { kind: "damage", type: "piercing", amount: "1" };

/** Only its first action is set off by springing it. */
export const trap = (scale) => ({
  notice: { clues: many(scale, (index) => ({ dc: 30, text: `Scratch ${index}` })) },
  counters: { disable: { dc: 15 } },
  actions: many(2 * scale, (index) => ({
    name: `Blade ${index}`,
    dc: 12,
    when: index === 0 ? ["sprung"] : [],
    effects: [damage],
  })),
});

export const lock = (scale) => ({
  onOpen: many(scale, () => damage),
  pick: { onFail: many(scale, () => damage) },
});

export const trapsText = (scale) =>
  many(
    scale,
    (index) => `Ember Vent ${"ABCDEFGHIJ"[index]}
Mechanical trap
A tile in the floor hides a vent. The DC is 15 to spot it. A successful DC 13 Dexterity check using thieves' tools disables it.
A creature that steps on the tile must succeed on a DC 14 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.`,
  ).join("\n\n");
