import js from "@eslint/js";
import globals from "globals";

/** What runs in a browser: the pages, and each game's board. */
const PAGES = ["**/web/**/*.js", "games/**/*.js"];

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
  { ignores: PAGES, languageOptions: { globals: globals.node } },
  {
    files: PAGES,
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and messages come from bots, so nothing may turn text into markup.
      "no-restricted-syntax": ["error", "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]"],
    },
  },
];
