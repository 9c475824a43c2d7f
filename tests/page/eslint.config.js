import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended, languageOptions: { globals: globals.browser } },
  {
    // The page must run in Safari 15.4, which came out in 2022.
    files: ["src/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { browsers: ["safari 15.4", "ios_saf 15.4"] },
    rules: { "compat/compat": "error" },
  },
  { files: ["tests/page/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.css"],
    language: "css/css",
    ...css.configs.recommended,
    rules: {
      ...css.configs.recommended.rules,
      // The variables are set in another file.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // Safari has long had `outline`; only its rounded corners are newer.
      "css/use-baseline": ["error", { available: 2022, allowProperties: ["outline"] }],
    },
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
      "html/require-input-label": "error",
      "html/require-lang": "error",
      "html/require-meta-viewport": "error",
    },
  },
  { files: ["**/page.html"], rules: { "html/require-doctype": "error" } },
];
