/** Animations stall in a tab that is out of sight. */
const LONGEST_WALK_MS = 4000;

/** So that nothing is announced while a token is still walking up to it. */
export async function walksEnded(tokens: TokenDocument[]): Promise<void> {
  const giveUp = new Promise((resolve) => window.setTimeout(resolve, LONGEST_WALK_MS));
  // Token#movementAnimationPromise is in the API documentation of both versions, but not in the typings.
  const drawn = tokens.map(
    ({ object }) => object as { movementAnimationPromise?: Promise<void> | null } | null,
  );
  await Promise.race([Promise.all(drawn.map((token) => token?.movementAnimationPromise)), giveUp]);
}
