import { resolve } from "node:path";
import { defineConfig } from "vite";
import { templates } from "./scripts/lib/templates.js";

// Foundry stores a document's choice of sheet by class name.
const keepNames = { class: true, function: false };

const ENTRY = resolve("src/module.ts");
/** The manifest names these beside the entry, so that all three are fetched at once. */
const IN_MANIFEST = ["rolldown-runtime", "start-up"];
/** The word list, and the reader of crossword files. */
const LOADED_APART = /words[\\/]list\.js$|xword-parser/;

// The bundle that Foundry loads. scripts/build.ts makes the core's and the command's.
export default defineConfig({
  // Foundry may be served under a route prefix, so no URL may be absolute.
  base: "./",
  publicDir: false,
  plugins: [templates()],
  // core/messages.ts takes its sentences from Foundry.
  resolve: { alias: { "./english.js": resolve("src/foundry/language.ts") } },
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "[name].js" } } },
  build: {
    target: "es2023",
    outDir: "dist",
    assetsDir: "chunks",
    emptyOutDir: false,
    modulePreload: false,
    // The minifier would also rewrite what older browsers lack, and Foundry runs in none of them.
    cssMinify: false,
    // In kB. Requests cost more than bytes, so the features are one file.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: {
      input: { module: ENTRY, styles: "styles/index.css" },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        assetFileNames: "module[extname]",
        chunkFileNames: ({ name }) => (IN_MANIFEST.includes(name) ? "[name].js" : "chunks/[name]-[hash].js"),
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            // A chunk that imported the entry would run it twice if Foundry had loaded that under another URL.
            {
              name: "start-up",
              tags: ["$initial"],
              test: (id) => resolve(id) !== ENTRY && !id.endsWith(".css"),
            },
            {
              name: "features",
              test: (id) => resolve(id) !== ENTRY && !id.endsWith(".css") && !LOADED_APART.test(id),
            },
          ],
        },
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
