/** Animations stall in a tab that is out of sight. */
const LONGEST_WALK_MS = 4000;

/** It settles when the token has stopped, and is null for one that is not being animated. */
export function walkOf({ object }: TokenDocument): Promise<void> | null {
  // Token#movementAnimationPromise is in the API documentation of both versions, but not in the typings.
  return (
    (object as { movementAnimationPromise?: Promise<void> | null } | null)?.movementAnimationPromise ?? null
  );
}

/** So that nothing is announced while a token is still walking up to it. */
export async function walksEnded(tokens: TokenDocument[]): Promise<void> {
  const giveUp = new Promise((resolve) => window.setTimeout(resolve, LONGEST_WALK_MS));
  await Promise.race([Promise.all(tokens.map(walkOf)), giveUp]);
}
