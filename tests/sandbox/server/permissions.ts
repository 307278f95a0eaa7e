// What a player may write, under Foundry's default permissions. A GM or assistant may write anything.
import { OWNERSHIP_LEVELS, ownershipLevel, USER_ROLES } from "../common/ownership.js";
import { getProperty } from "../common/utils.js";

const only = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

export function mayWrite({ world, setup, user, action, chain, changes }) {
  if (user.role >= USER_ROLES.ASSISTANT) return true;
  const [{ documentName, source }, ...ancestors] = chain;
  const findActor = (id) => world.actors.find((actor) => actor._id === id);
  const owns = (links) => ownershipLevel(user, links, findActor) === OWNERSHIP_LEVELS.OWNER;

  if (action === "create") {
    if (documentName === "ChatMessage") return source.author === user._id;
    if (documentName === "Region") return setup.generation >= 14 && source.behaviors.length === 0;
    return (
      ["ActiveEffect", "Item", "JournalEntryPage", "TableResult"].includes(documentName) && owns(ancestors)
    );
  }
  if (documentName === "RegionBehavior") return false;
  if (action === "delete") return !["User", "Token", "Actor"].includes(documentName) && owns(chain);

  if (documentName === "Wall") {
    return source.door === 1 && only(changes, ["ds"]) && source.ds !== 2 && changes.ds !== 2;
  }
  if (documentName === "User" && !only(changes, ["flags", "color", "avatar", "character"])) return false;
  const gmOnly = setup.documentTypes[documentName]?.[source.type]?.gmOnlyFields ?? [];
  if (gmOnly.some((path) => getProperty(changes.system, path) !== undefined)) return false;
  return !("ownership" in changes) && owns(chain);
}
