import type { DamageType } from "../../trial/names.js";
import { capitalised, sentences } from "../making.js";
import type { Archetype } from "./archetype.js";
import { pairingNote, PAIRINGS, reachOf, TARGETINGS, tellRungs, TELLS } from "./borrowed.js";
import { STRIKE_FORMS } from "./forms.js";
import type { Face } from "./table.js";
import { STRIKE_TRIGGERS } from "./triggers.js";

interface Hurt extends Face {
  type: DamageType;
  adjective: string;
  /** Reads true after any form, for one victim or many. */
  flourish: string;
}

function hurt(type: DamageType, adjective: string, flourish: string): Hurt {
  return { label: capitalised(type), type, adjective, flourish };
}

const HURTS = [
  hurt("bludgeoning", "Bonebreaker", "there is weight enough behind it to break bones"),
  hurt("piercing", "Barbed", "long needles come with it"),
  hurt("slashing", "Flaying", "razor edges flash in the midst of it"),
  hurt("fire", "Blazing", "a gout of flame follows"),
  hurt("cold", "Winter's", "a killing frost spreads in its wake"),
  hurt("lightning", "Storm", "lightning crackles along its path"),
  hurt("acid", "Vitriol", "acid flies in hissing drops"),
  hurt("poison", "Venomous", "a bitter green mist comes with it"),
  hurt("thunder", "Thundering", "the noise hits like a hammer"),
  hurt("force", "Spellbound", "a ripple of raw force buckles the air"),
];

/** Hurts at once. */
export const INSTANT_STRIKE: Archetype = {
  own: {
    trigger: STRIKE_TRIGGERS,
    "damage-type": HURTS,
    "physical-form": STRIKE_FORMS,
    "sensory-tell": TELLS,
    "reaction-pairing": PAIRINGS,
    targeting: TARGETINGS,
  },
  borrowed: {},
  draft(read, { damage }) {
    const trigger = read(STRIKE_TRIGGERS);
    const { type, adjective, flourish } = read(HURTS);
    const form = read(STRIKE_FORMS);
    const pairing = read(PAIRINGS);
    const targeting = read(TARGETINGS);
    const { area, blast } = reachOf(targeting, trigger);
    return {
      trigger,
      name: `${adjective} ${form.noun}`,
      icon: form.icon,
      description: sentences(`${trigger.cue}, and ${form.action}`, flourish),
      notes: sentences(targeting.note, pairingNote(pairing)),
      rungs: [
        ...tellRungs(read(TELLS), trigger),
        sentences(trigger.sign, form.sign),
        sentences(`if anyone ${trigger.act}, ${form.action}`),
      ],
      rules: {
        role: blast.shape === "target" ? "lurker" : "blaster",
        area,
        strike: {
          blast,
          reaction: pairing.reaction,
          effects: [{ kind: "damage", type, amount: damage, onPass: "none" }],
        },
      },
    };
  },
};
