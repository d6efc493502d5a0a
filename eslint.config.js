import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["internal/webapp/*/*.js"],
    rules: {
      "no-undef": "off", // tsc knows the browser's globals
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-shadow": "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
      // The files are joined into one module, without their imports.
      "no-restricted-syntax": ["error", "ImportDefaultSpecifier", "ImportNamespaceSpecifier"],
    },
  },
];
