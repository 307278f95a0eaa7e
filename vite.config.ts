import { basename, dirname, resolve } from "node:path";
import { defineConfig } from "vite";
import { templates } from "./scripts/lib/templates.js";

// Foundry stores a document's choice of sheet by class name.
const keepNames = { class: true, function: false };

// The bundle that Foundry loads. scripts/build.ts makes the core's and the command's.
export default defineConfig({
  // Foundry may be served under a route prefix, so no URL may be absolute.
  base: "./",
  publicDir: false,
  plugins: [templates()],
  // core/messages.ts takes its sentences from Foundry.
  resolve: { alias: { "./english.js": resolve("src/foundry/language.ts") } },
  build: {
    target: "es2023",
    outDir: "dist",
    emptyOutDir: false,
    modulePreload: false,
    // In kB. The word list is the largest, and loads only for a crossword or an acrostic.
    chunkSizeWarningLimit: 600,
    rolldownOptions: {
      input: {
        module: "src/module.ts",
        worker: "src/foundry/puzzle/making/worker.ts",
        "file-worker": "src/foundry/authors/worker.ts",
      },
      // A chunk that imported the entry would run it twice if Foundry had loaded that under another URL.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: ({ name, facadeModuleId }) =>
          `chunks/${name === "feature" ? `${basename(dirname(facadeModuleId ?? ""))}-` : ""}[name]-[hash].js`,
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
