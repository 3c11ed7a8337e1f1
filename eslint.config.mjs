import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["**/web/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and messages come from bots, so nothing may turn text into markup.
      "no-restricted-syntax": ["error", "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]"],
    },
  },
];
