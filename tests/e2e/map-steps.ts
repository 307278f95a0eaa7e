// Changes to the current scene, as a macro would make them.
export function changeScene(gm, changes) {
  return gm.page.evaluate(async (changes) => void (await game.scenes.current.update(changes)), changes);
}

export function changeToken(seat, { tokenId }, changes) {
  return seat.page.evaluate(
    async ([id, changes]) => void (await game.scenes.current.tokens.get(id).update(changes)),
    [tokenId, changes],
  );
}

/** Resolves to the new document's UUID. */
export function addToScene(gm, documentName, data) {
  return gm.page.evaluate(
    async ([name, data]) => (await game.scenes.current.createEmbeddedDocuments(name, [data]))[0].uuid,
    [documentName, data],
  );
}

export function changeDocument(seat, uuid, changes) {
  return seat.page.evaluate(
    async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)),
    [uuid, changes],
  );
}

export function elevationOf(seat, { tokenId }) {
  return seat.page.evaluate((id) => game.scenes.current.tokens.get(id).elevation, tokenId);
}

export function changeActor(gm, { actorId }, changes) {
  return changeDocument(gm, `Actor.${actorId}`, changes);
}

export function setStatus(gm, { actorId }, status, active = true) {
  return gm.page.evaluate(
    async ([id, status, active]) => void (await game.actors.get(id).toggleStatusEffect(status, { active })),
    [actorId, status, active],
  );
}
