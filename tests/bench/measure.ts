const WARM_UPS = 10;
export const SAMPLES = 100;

export function measure(name, target, work) {
  for (let run = 0; run < WARM_UPS; run++) work();
  const times = Array.from({ length: SAMPLES }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const at = (share) => `${times[Math.ceil(share * SAMPLES) - 1].toFixed(2).padStart(6)} ms`;
  console.log(
    `${name.padEnd(46)} median ${at(0.5)}   p95 ${at(0.95)}${target ? `   target ${target} ms` : ""}`,
  );
}
