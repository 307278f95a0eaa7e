/** The UUIDs of the boards whose windows this user has open. */
export const openBoards = new Set<string>();
