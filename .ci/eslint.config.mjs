import js from "@eslint/js";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { rule as oldBrowsers } from "./old-browsers.mjs";

const es2021 = esX.configs["flat/restrict-to-es2021"];

export default [
  { ignores: ["**/.venv*/", "**/build/", "**/dist/", "docs/_build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: [".ci/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // Chromium 87 has all of ES2021, and of ES2022 the fields and private methods of classes.
    files: ["src/**/*.js"],
    plugins: { ...es2021.plugins, boardkit: { rules: { "old-browsers": oldBrowsers } } },
    rules: {
      ...es2021.rules,
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-class-static-fields": "off",
      "boardkit/old-browsers": "error",
    },
  },
];
