import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["site/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["offline/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**", "*.js"], languageOptions: { globals: globals.node } },
];
