import { defineConfig } from "vite";

// Foundry stores a document's choice of sheet by class name.
const keepNames = { class: true, function: false };

// The bundle that Foundry loads. scripts/build.ts makes the core's and the command's.
export default defineConfig({
  // Foundry may be served under a route prefix, so no URL may be absolute.
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    outDir: "dist",
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: "src/module.ts",
      // A chunk that imported the entry would run it twice if Foundry had loaded that under another URL.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "module.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
