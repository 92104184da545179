// Checks styles against the browsers in package.json, and nothing else.

/** A browser that lacks one of these loses only a nicety. */
const harmless = [
  'at-rules.page',
  'properties.accent-color',
  'properties.contain-intrinsic-size',
  'properties.content-visibility',
  'properties.forced-color-adjust',
  'properties.overflow-anchor',
  'properties.scrollbar-width',
  'properties.text-size-adjust',
];

const allowing = (...features) => ({ 'plugin/browser-compat': [true, { allow: { features } }] });

export default {
  plugins: ['stylelint-browser-compat'],
  rules: allowing(...harmless),
  overrides: [
    { files: ['**/*.svelte'], customSyntax: 'postcss-html' },
    // There it only chooses where a printed page breaks.
    { files: ['**/report.css'], rules: allowing(...harmless, 'selectors.has') },
  ],
};
