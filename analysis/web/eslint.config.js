import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["{src,bundle,bench}/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["engine/host.js"],
    languageOptions: {
      globals: {
        ...globals.worker,
        ...Object.fromEntries(
          ["addToLibrary", "hostReply", "HEAPU8", "Module", "UTF8ToString"].map((name) => [name, "readonly"]),
        ),
      },
    },
  },
);
