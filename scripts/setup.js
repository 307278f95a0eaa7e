// Installs the dependencies if they are missing or older than the lock file.
// It is plain JavaScript because it runs before anything can compile TypeScript.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });

if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
  // No dependency needs its install script, and our own would build a second time.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", { shell: true, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
