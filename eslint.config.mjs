import js from "@eslint/js";
import globals from "globals";

const page = "internal/**/page/*.js";

export default [
  { ignores: ["dist/", ".ci/tools/", "**/testdata/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: [page], languageOptions: { globals: globals.browser } },
  { ignores: [page], languageOptions: { globals: globals.node } },
];
