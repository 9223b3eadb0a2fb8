import js from "@eslint/js";
import globals from "globals";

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
];
