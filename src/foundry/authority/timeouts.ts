// Every wait on the command path. What has been confirmed depends on none of them.

/** How long a sender waits after each try. */
export const TRIES_MS = [1500, 2500, 4000, 7000];
export const PATIENCE_MS = TRIES_MS.reduce((sum, wait) => sum + wait);

/** A request's. It is shorter than its sender's patience by time enough for a write, and longer than a takeover. */
export const LIFETIME_MS = 12_000;

/** After a reload. A note is dated by this computer's clock, which may have been set back. */
export const FOLLOW_UP_MS = 20_000;

/** From the acting tab's answer to the next ping. */
export const PING_EVERY_MS = 1000;
/** Until a tab with no answer tests its own connection. */
export const SILENCE_MS = 4000;
/** From then until it takes over. */
export const GRACE_MS = 2000;

/** The longest that a result waits for 3D dice. A request that waits so long is still within its lifetime. */
export const DICE_TIMEOUT_MS = 6000;
/** What an acting tab that shows no dice allows for those of the others. */
export const USUAL_THROW_MS = 2500;
