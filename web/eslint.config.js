import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "site", "src/wasm/myosu.js", "page/check/wasm/engine.js"] },
  js.configs.recommended,
  { files: ["**/*.ts", "**/*.tsx"], extends: [typescript.configs.strict] },
  {
    files: ["**/*.js", "**/*.cjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
