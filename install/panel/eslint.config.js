import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // The type check knows the browser's globals, and finds every name that is undefined.
      "no-undef": "off",
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // What comes from the station is set as text, and never as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
