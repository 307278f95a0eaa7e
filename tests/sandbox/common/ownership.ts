export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
const { INHERIT, NONE, OWNER } = OWNERSHIP_LEVELS;

/** A user's level on a document. `chain` is that document and then its ancestors, as `{documentName, source}`. */
export function ownershipLevel(user, chain, findActor) {
  if (user.role >= USER_ROLES.ASSISTANT) return OWNER;
  for (const [depth, { documentName, source }] of chain.entries()) {
    if (documentName === "User") return source._id === user._id ? OWNER : NONE;
    if (documentName === "ChatMessage") return source.author === user._id ? OWNER : NONE;
    if (documentName === "Item" && depth < chain.length - 1) continue;
    const { ownership } = ["Token", "Combatant"].includes(documentName)
      ? (findActor(source.actorId) ?? { ownership: {} })
      : source;
    if (!ownership) continue;
    const level = ownership[user._id] ?? ownership.default ?? NONE;
    if (level !== INHERIT) return level;
  }
  return NONE;
}
