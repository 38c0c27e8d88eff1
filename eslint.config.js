import js from "@eslint/js";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const PHYSICAL_CLASS = String.raw`/(^|[\s:])-?(m[lr]|p[lr]|left|right|border-[lr]|rounded-[tb]?[lr])-|text-(left|right)/`;

export default defineConfig(
  { ignores: ["ui/dist*", "ui/src/api/bindings.ts", "conformance/requests", "conformance/streams"] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/no-explicit-any": "error", eqeqeq: "error" },
  },
  {
    files: ["ui/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    rules: {
      "jsx-a11y/label-has-associated-control": ["error", { controlComponents: ["TextInput"] }],
      // A region that scrolls must take the focus, or the keyboard cannot scroll it.
      "jsx-a11y/no-noninteractive-tabindex": ["error", { roles: ["region", "group"] }],
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["@tauri-apps/*"], message: "Go through the Transport." }] },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: `JSXAttribute[name.name="className"] Literal[value=${PHYSICAL_CLASS}]`,
          message: "Use start and end, so that the layout mirrors in Arabic.",
        },
      ],
    },
  },
  { files: ["conformance/mcp/*.js"], extends: [tseslint.configs.disableTypeChecked] },
  { files: ["ui/src/api/tauri.ts"], rules: { "no-restricted-imports": "off" } },
);
