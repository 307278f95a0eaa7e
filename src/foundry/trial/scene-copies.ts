// A copy of a scene has its own copy of each trial that is bound to it. The copy's id says which that is.

/** The same on every tab, so that one which takes over halfway makes no second copy. */
export function copyIdOn(scene: Scene, uuid: string): string {
  return `${scene.id?.slice(0, 5)}${scene.id?.slice(-3)}${uuid.slice(-8)}`;
}

/** Of a feature whose pages stand on scenes, as mechanisms do. */
export interface Standing {
  /** The UUIDs of the pages that a scene has places for. */
  pagesOn(scene: Scene): string[];
  /** Those of them that were made for it, and go with it. */
  pagesOwnedBy(scene: Scene): string[];
  /** Gives each place to the page that now stands for its own, by their UUIDs, and drops those whose page is gone. */
  follow(scene: Scene, successors: ReadonlyMap<string, string>): Promise<void>;
}

export const standings: Standing[] = [];
