/** Whether this browser has the newest features that a board requires. Each supported browser has them all. */
export const isSupportedBrowser = (): boolean =>
  typeof ElementInternals !== 'undefined' &&
  'states' in ElementInternals.prototype &&
  'showPopover' in HTMLElement.prototype &&
  CSS.supports('color', 'light-dark(red, red)') &&
  CSS.supports('selector(:state(won))');
