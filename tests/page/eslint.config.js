import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended, languageOptions: { globals: globals.browser } },
  { files: ["tests/page/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.css"],
    language: "css/css",
    ...css.configs.recommended,
    // The few newer properties only refine the look; a browser without them can still play.
    rules: { ...css.configs.recommended.rules, "css/use-baseline": "off" },
  },
  {
    files: ["**/*.html"],
    language: "html/html",
    plugins: { html },
    rules: {
      "html/no-duplicate-attrs": "error",
      "html/no-duplicate-id": "error",
      "html/no-obsolete-tags": "error",
      "html/require-button-type": "error",
      "html/require-closing-tags": "error",
      "html/require-doctype": "error",
      "html/require-input-label": "error",
      "html/require-lang": "error",
      "html/require-meta-viewport": "error",
    },
  },
];
