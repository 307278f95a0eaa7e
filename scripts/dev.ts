// Rebuilds the script on change. It never compiles the packs, which a running Foundry keeps locked.
import { build } from "vite";

await build({ build: { watch: {}, sourcemap: true } });
