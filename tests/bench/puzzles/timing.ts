// What the puzzle benchmarks share. They measure the built core, which is what users get.
export { generatePuzzle } from "../../../dist/core.js";

export function seeds(count) {
  return Array.from({ length: count }, (_, seed) => seed);
}

/** What each call made, and how long it took in milliseconds. */
export async function timeEach(inputs, make) {
  const [made, times] = [[], []];
  for (const input of inputs) {
    const start = performance.now();
    made.push(await make(input));
    times.push(performance.now() - start);
  }
  return { made, times };
}

export function mean(numbers) {
  return numbers.reduce((total, number) => total + number, 0) / numbers.length;
}

export function percentile(numbers, share) {
  return numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length * share)];
}
