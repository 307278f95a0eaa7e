/** A missed target fails the run, once everything has been reported. */
export function report(name, figures, isMet) {
  console.log(`${name.padEnd(46)} ${figures}${isMet ? "" : "   MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
