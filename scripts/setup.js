// Installs the dependencies unless they already match the lock file.
// It is plain JavaScript because it runs before anything can compile TypeScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const wanted = Object.entries(readJson("package-lock.json").packages);
const isInstalled = wanted.every(([path, { version, optional }]) => {
  return path === "" || optional || readJson(`${path}/package.json`).version === version;
});

if (!isInstalled) {
  // No dependency needs its install script, and ours would come back here. The other flags
  // undo what a calling `npm pack --dry-run` or `npm install --global` hands down.
  const command = "npm ci --include=dev --ignore-scripts --dry-run=false --global=false";
  // Its output goes to standard error, because that of `npm pack` is often read by a program.
  process.exitCode = spawnSync(command, { shell: true, stdio: ["inherit", 2, 2] }).status ?? 1;
}
