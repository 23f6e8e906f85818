import js from "@eslint/js";
import globals from "globals";

// The bundler fills these in. Their types are in web/src/built.d.ts.
const built = { DOWNLOADS: "readonly", ENGINE: "readonly", FILES: "readonly" };

export default [js.configs.recommended, { languageOptions: { globals: { ...globals.browser, ...globals.node, ...built } } }];
