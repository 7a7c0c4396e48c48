import js from "@eslint/js";
import globals from "globals";

export default [
    // Programs as students write them.
    { ignores: ["tests/web/programs/"] },
    js.configs.recommended,
    { languageOptions: { globals: globals.browser } },
    { files: ["web/site/sandbox/*.js"], languageOptions: { sourceType: "script", globals: { setImmediate: "readonly" } } },
    // Parts of these run in the page, and the rest in Node.
    { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
];
