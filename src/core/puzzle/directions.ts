export const MAZE_DIRECTIONS = ["north", "east", "south", "west"] as const;
export type MazeDirection = (typeof MAZE_DIRECTIONS)[number];
