// What every game is played with.
import { pick } from "../../../src/core/random.js";

export const PARTY = ["ana", "bo", "cy", "di", "ed", "flo"].map((name) => `Actor.${name}`);
export const RULES = { ruleSet: "5e", raiseDcs: false };

/** The context of a GM, or of the player of one character. */
export function contextOf({ actor, commandId, rollDie, rules = RULES }) {
  const character = (uuid) => {
    if (!PARTY.includes(uuid)) return undefined;
    return { name: uuid, ownedBySender: uuid === actor, inParty: true, initiative: 0, isTrained: () => true };
  };
  return { commandId, senderIsGm: !actor, rules, dice: { mechanic: "d20" }, character, rollDie };
}

export const definitionsIn = (entries, more) =>
  entries.map(({ document }) => {
    const { definition } = (document.pages?.find(({ system }) => system?.definition) ?? document).system;
    return { ...definition, ...more };
  });

const ROLL_DETAILS = [
  {},
  {},
  { natural: 20, bonus: 2, secret: true },
  { judged: { dc: 15, degree: "success" } },
  { talent: 14, dice: { mechanic: "d20-under" } },
];
export const rollOf = (die) => ({ total: die(20) + 5, ...structuredClone(pick(ROLL_DETAILS, die)) });
export const idIn = (list, die) => pick([...(list.length > 0 ? list : [{ id: "none" }])], die).id;

const targeting = (type) => [{ uuid: `Scene.vault.${type}.one`, name: type }];

export const SCENE_OUTCOMES = [
  { kind: "tile", action: "show", targets: targeting("Tile") },
  { kind: "light", action: "toggle", targets: targeting("AmbientLight") },
  { kind: "ambientSound", action: "off", targets: targeting("AmbientSound") },
  { kind: "picture", path: "art/vault.webp", to: "involved" },
  { kind: "page", targets: [{ uuid: "JournalEntry.notes.JournalEntryPage.one", name: "Note" }] },
];
