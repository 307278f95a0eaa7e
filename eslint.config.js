import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

const FEATURES = ["boons", "challenge", "hazard", "lock", "puzzle", "route"];

/** What is in src/foundry, from the bottom up. Each imports only from the lines above its own. */
export const FOUNDRY_ORDER = [
  ["ui", "language.ts", "module-files.ts"],
  ["settings.ts"],
  ["map", "forms"],
  ["trial", "sound"],
  ["outcomes"],
  ["editors", "cards"],
  ["authority"],
  ["rolls"],
  ["sidebar", "spotlight"],
  ["pages", "generic-system"],
  ["handling"],
  FEATURES,
  ["authors", "diagram", "help", "self-check", "welcome"],
  ["browser"],
  ["adventures"],
  ["api.ts"],
];

function foundryZones() {
  const pathOf = (name) => `src/foundry/${name}`;
  return FOUNDRY_ORDER.flatMap((names, level) =>
    names.map((name) => ({
      target: pathOf(name),
      from: [
        "src/module.ts",
        ...FOUNDRY_ORDER.slice(level)
          .flat()
          .filter((other) => other !== name)
          .map(pathOf),
      ],
      message: `${name} imports only what comes before it in FOUNDRY_ORDER.`,
    })),
  );
}

function forbidImports(files, folders, message) {
  const group = folders.map((folder) => `**/${folder}`);
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] } };
}

/** Imports run one way, foundry → systems → core, and no feature imports another. */
function layerRules() {
  const aboveCore = ["foundry/**", "systems/**", "compat.js"];
  const allFeatures = FEATURES.map((feature) => `${feature}/**`);
  const rules = [
    forbidImports(["src/core/*.ts"], aboveCore, "The core imports only itself."),
    forbidImports(["src/core/*/**"], [...aboveCore, ...allFeatures], "Shared core code knows no feature."),
    forbidImports(
      ["src/systems/**"],
      ["foundry/**", ...allFeatures],
      "Adapters import only shared core code.",
    ),
    forbidImports(["src/foundry/*/**"], allFeatures, "Shared code knows no feature."),
  ];
  for (const feature of FEATURES) {
    const others = allFeatures.filter((folder) => !folder.startsWith(feature));
    rules.push(
      forbidImports([`src/core/${feature}/**`], [...aboveCore, ...others], "Import only shared core code."),
      forbidImports([`src/foundry/${feature}/**`], others, "Features never import each other."),
    );
  }
  return rules;
}

export default defineConfig(
  globalIgnores(["dist", "release", ".sandbox", "test-results", "src/core/puzzle/words/list.js"]),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensionAlias: { ".js": [".ts", ".js"] } })],
    },
    rules: {
      "import-x/no-cycle": ["error", { includeTypes: true, ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones: foundryZones() }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        {
          // A type under an Identifier is a parameter's.
          selector: ".returnType TSObjectKeyword:not(.returnType Identifier TSObjectKeyword)",
          message: "Say what the object that it returns holds.",
        },
      ],
    },
  },
  layerRules(),
  {
    files: ["tests/{e2e,fixtures,pictures}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "waitForTimeout", message: "A sleep passes on a slow machine. Use settle()." },
      ],
    },
  },
  {
    files: ["src/core/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "The core has no clock." }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Randomness is passed in." },
      ],
    },
  },
);
