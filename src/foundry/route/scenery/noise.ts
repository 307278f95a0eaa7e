// Scenery is a function of position alone, so that every client draws the same place, and any part can be drawn again.

/** From 0 to 1, for whole numbers. */
export function hash(x: number, y = 0, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 to 1 as `value` goes from `low` to `high`. */
export function ramp(low: number, high: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - low) / (high - low)));
  return share * share * (3 - 2 * share);
}

/** Blends the values at the four whole-numbered points around this one. */
export function blend(x: number, y: number, valueAt: (x: number, y: number) => number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ramp(0, 1, x - left);
  return mix(
    mix(valueAt(left, top), valueAt(left + 1, top), across),
    mix(valueAt(left, top + 1), valueAt(left + 1, top + 1), across),
    ramp(0, 1, y - top),
  );
}

/** Smooth, from 0 to 1, with about one bump to a unit. */
export function noise(x: number, y = 0, salt = 0): number {
  return blend(x, y, (column, row) => hash(column, row, salt));
}

/** Noise with finer noise upon it. */
export function billows(x: number, y: number, salt = 0): number {
  return (
    0.56 * noise(x, y, salt) +
    0.29 * noise(x * 2.1 + 0.3, y * 2.1 + 0.6, salt) +
    0.15 * noise(x * 4.4, y * 4.4, salt)
  );
}

/** As `noise`, along a line and with sharp corners. */
export function jagged(x: number, salt = 0): number {
  const left = Math.floor(x);
  return mix(hash(left, 0, salt), hash(left + 1, 0, salt), x - left);
}
