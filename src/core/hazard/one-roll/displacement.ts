import { sentences } from "../making.js";
import type { Archetype } from "./archetype.js";
import { pairingNote, PAIRINGS, tellRungs, TELLS } from "./borrowed.js";
import { FATES, GRIPS } from "./fates.js";
import { DISPLACEMENT_FORMS } from "./forms.js";
import { DISPLACEMENT_TRIGGERS, ZONE } from "./triggers.js";

const MINUTES_IN_A_DAY = 24 * 60;

/** Moves or holds whoever sets it off. */
export const DISPLACEMENT: Archetype = {
  own: {
    trigger: DISPLACEMENT_TRIGGERS,
    outcome: FATES,
    "physical-form": DISPLACEMENT_FORMS,
    severity: GRIPS,
  },
  borrowed: { "sensory-tell": TELLS, "reaction-pairing": PAIRINGS },
  draft(read, scale) {
    const trigger = read(DISPLACEMENT_TRIGGERS);
    const fate = read(FATES);
    const form = read(DISPLACEMENT_FORMS);
    const grip = read(GRIPS);
    const pairing = read(PAIRINGS);
    const { effects, onFail, counters, onCountered, note } = fate.befall(grip, scale);
    const hold = effects?.find((harm) => harm.kind === "hold");
    // Whoever touches an object stands beside its square, and must be inside the area that shuts them in.
    const needsRoom = hold?.place === "area" && trigger.kind === "object";
    return {
      trigger,
      name: `${fate.adjective} ${form.noun}`,
      icon: form.icon,
      description: sentences(`${trigger.cue}, and ${form.action}`, fate.threat),
      notes: sentences(pairingNote(pairing), note, hold && grip.escape, "it resets itself after a day"),
      rungs: [
        ...tellRungs(read(TELLS), trigger),
        sentences(trigger.sign, `the place seems made to ${fate.purpose}`),
        sentences(`if anyone ${trigger.act}, ${form.action}, and they ${fate.result}`),
      ],
      rules: {
        role: "obstacle",
        area: needsRoom ? ZONE : trigger.area,
        strike: { reaction: pairing.reaction, effects, onFail },
        counters,
        onCountered,
        // A spent hazard can be disabled only if it will reset, and disabling it is what ends a lasting hold.
        reset: "time",
        resetAfter: MINUTES_IN_A_DAY,
      },
    };
  },
};
