// These run the real commands on what `npm run build` made.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { filesUnder, readText } from "../../scripts/lib/files.js";
import { manifestPaths } from "../../scripts/lib/manifest.js";
import { SOUND_NAMES, soundPath } from "../../src/core/sounds.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "trials-and-traps-test-"));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

function run(command, args, { cwd = ".", env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

const script = (name, args = [], options = {}) =>
  run(resolve("node_modules/.bin/tsx"), [`scripts/${name}.ts`, ...args], options);

function folder(...entries) {
  const root = fs.mkdtempSync(join(scratch, "a folder "));
  for (const entry of entries) fs.mkdirSync(join(root, entry), { recursive: true });
  return root;
}

/** Every built file that the source names, which the manifest does not. */
function loadedOnDemand() {
  const sources = filesUnder(".", "src").filter((file) => file.endsWith(".ts"));
  const named = sources.flatMap((file) => readText(".", file).match(/(?<=")dist\/[\w./-]+(?=")/g) ?? []);
  expect(named).toContain("dist/worker.js");
  return [
    ...new Set(named),
    "dist/file-worker.js",
    "dist/paint-worker.js",
    ...SOUND_NAMES.map(soundPath),
    ...filesUnder(".", "dist/chunks"),
    ...filesUnder(".", "dist/manual"),
  ];
}

function expectWholeModule(root) {
  const manifest = JSON.parse(fs.readFileSync(join(root, "module.json"), "utf8"));
  const needed = [...manifestPaths(manifest), "NOTICES.md", "dist/icons/scythe.svg", ...loadedOnDemand()];
  const packFiles = manifest.packs.map(({ path }) => `${path}/CURRENT`);
  expect([...needed, ...packFiles].filter((path) => !fs.existsSync(join(root, path)))).toEqual([]);
}

/** A copy of the checkout, for commands that write into it. */
function checkout() {
  const root = folder();
  const skipped = ["node_modules", ".git", ".sandbox", "tests", "test-results", "release"];
  for (const entry of fs.readdirSync(".")) {
    if (!skipped.includes(entry)) fs.cpSync(entry, join(root, entry), { recursive: true });
  }
  fs.symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  return root;
}

describe("the npm package", () => {
  const project = folder("node_modules/trials-and-traps");
  const installed = join(project, "node_modules/trials-and-traps");
  const cli = (...args) => run(process.execPath, [join(installed, "dist/cli.js"), ...args]);

  beforeAll(() => {
    // Packed from a copy with nothing built, as it would be from a fresh clone.
    const cwd = checkout();
    for (const built of ["dist", "packs/tables"]) fs.rmSync(join(cwd, built), { recursive: true });
    expect(run("npm", ["pack", "--pack-destination", project], { cwd })).toMatchObject({ status: 0 });
    const tarball = fs.readdirSync(project).find((name) => name.endsWith(".tgz"));
    run("tar", ["-xzf", join(project, tarball), "-C", installed, "--strip-components=1"]);
    fs.cpSync("node_modules/valibot", join(project, "node_modules/valibot"), { recursive: true });
  }, 120_000);

  it("is a whole module", () => expectWholeModule(installed));

  it("has a core that Node imports and TypeScript checks", () => {
    const program =
      'import { oneRollNumbers } from "trials-and-traps";\nexport const { damage } = oneRollNumbers(5);\n';
    const node = run(process.execPath, ["--input-type=module", "-e", `${program}console.log(damage)`], {
      cwd: project,
    });
    expect(node.output).toBe("5d6\n");

    fs.writeFileSync(join(project, "use.mts"), `${program}oneRollNumbers("five");\n`);
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck", "use.mts"];
    const { output } = run(resolve("node_modules/.bin/tsc"), flags, { cwd: project });
    expect(output.match(/error TS\d+/g)).toEqual(["error TS2345"]);
  });

  it.each([[""], ["Data"], ["Data/modules"]])("installs when given the data folder's %j", (part) => {
    const data = folder("Data/modules");
    expect(cli("install", join(data, part)).status).toBe(0);
    expectWholeModule(join(data, "Data/modules/trials-and-traps"));
  });

  it("replaces an earlier install whole", () => {
    const data = folder("Data");
    const stale = join(data, "Data/modules/trials-and-traps/stale.js");
    cli("install", data);
    fs.writeFileSync(stale, "");
    expect(cli("install", data).status).toBe(0);
    expect(fs.existsSync(stale)).toBe(false);
    expect(fs.readdirSync(join(data, "Data/modules"))).toEqual(["trials-and-traps"]);
  });

  it.each([
    [() => ["install"], "Usage"],
    [() => ["install", join(scratch, "nowhere")], "There is no folder"],
    [() => ["install", folder("Photos")], "does not look like a Foundry data folder"],
    [() => ["install", folder("Data/modules/trials-and-traps/.git")], "is a checkout"],
    [() => ["install", folder("Data/modules/trials-and-traps/notes")], "something other than this module"],
  ])("refuses case %#", (args, message) => {
    expect(cli(...args())).toEqual({ status: 1, output: expect.stringContaining(message) });
  });

  it("replaces a link, and leaves the checkout behind it alone", () => {
    const [cwd, data] = [checkout(), folder("Data")];
    const target = join(data, "Data/modules/trials-and-traps");
    expect(script("link", [data], { cwd }).status).toBe(0);
    expect(fs.realpathSync(target)).toBe(fs.realpathSync(cwd));
    expect(cli("install", data).status).toBe(0);
    expect(fs.lstatSync(target).isSymbolicLink()).toBe(false);
    expectWholeModule(cwd);
    expect(script("link", [data], { cwd }).output).toContain("is not a link");
  });
});

describe("the zip", () => {
  it("holds only what runs, and the URLs that it was given", () => {
    const cwd = checkout();
    const env = { MANIFEST_URL: "https://example.org/module.json", DOWNLOAD_URL: "", RELEASE_TAG: "" };
    expect(script("package", [], { cwd, env }).status).toBe(0);
    const files = unzipSync(fs.readFileSync(join(cwd, "release/module.zip")));

    const names = Object.keys(files);
    expect(names).toEqual(
      expect.arrayContaining(["dist/module.js", "LICENSE", "NOTICES.md", "packs/tables/CURRENT"]),
    );
    expect(loadedOnDemand().filter((path) => !names.includes(path))).toEqual([]);
    expect(names.filter((name) => /\.(ts|yml|map)$|cli\.js|core\.js|package|LOCK/.test(name))).toEqual([]);
    const manifest = JSON.parse(strFromU8(files["module.json"]));
    expect([manifest.manifest, manifest.download, manifest.flags]).toEqual([
      env.MANIFEST_URL,
      undefined,
      undefined,
    ]);
  });

  it("is refused under a tag for another version", () => {
    expect(script("package", [], { env: { RELEASE_TAG: "v99.0.0" } }).status).toBe(1);
  });
});

describe("the build", () => {
  it("fails on bad content, and names the file", () => {
    const cwd = checkout();
    fs.appendFileSync(join(cwd, "packs/_source/library/cinder-bed.yml"), "colour: red\n");
    expect(script("build", [], { cwd })).toEqual({
      status: 1,
      output: expect.stringContaining("cinder-bed.yml: colour"),
    });
  });

  it("says to close the world when Foundry has a pack open", async () => {
    const { ClassicLevel } = await import("classic-level");
    const cwd = checkout();
    const pack = new ClassicLevel(join(cwd, "packs/tables"));
    await pack.open();
    const { output } = script("build", [], { cwd });
    await pack.close();
    expect(output).toContain("Close the world");
  });
});
