// Checks each CSS feature against `browserslist` in package.json.

/** Progressive enhancements, which a browser may ignore. */
const OPTIONAL_PROPERTIES = [
  '-webkit-tap-highlight-color',
  'forced-color-adjust',
  'text-size-adjust',
  'resize',
  'scrollbar-width',
];

/** Vendor-specific selectors, of which each browser supports one. */
const SLIDER_THUMBS = ['selectors.-webkit-slider-thumb', 'selectors.-moz-range-thumb'];

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [...OPTIONAL_PROPERTIES.map((name) => `properties.${name}`), ...SLIDER_THUMBS],
        },
      },
    ],
  },
};
