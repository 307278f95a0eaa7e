export const DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 };
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 };
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };
export const MOVEMENT_TYPES = { NONE: 0, NORMAL: 20 };
export const SENSE_TYPES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 };

const CHOICES = {
  dir: DIRECTIONS,
  door: DOOR_TYPES,
  ds: DOOR_STATES,
  move: MOVEMENT_TYPES,
  light: SENSE_TYPES,
  sight: SENSE_TYPES,
  sound: SENSE_TYPES,
};

export function wallProblem(wall) {
  if (!(wall.c.length === 4 && wall.c.every(Number.isInteger))) return "c must be four integers";
  const wrong = Object.keys(CHOICES).find((key) => !Object.values(CHOICES[key]).includes(wall[key]));
  return wrong && `${wrong} cannot be ${wall[wrong]}`;
}
