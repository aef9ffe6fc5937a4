// The measures that the live board and its placeholder share.

const PIXEL_LENGTHS = {
  /** Above a demo's cards, and below a still's. */
  demoPadding: 6,
  /** The minimum height of the captions, and the height of a row of controls. */
  rowHeight: 44,
  /** Below this board width, a demo's controls move under its captions. */
  narrowWidth: 480,
  /** The caption row of a narrow demo without prose: three lines of a notice. */
  noticeHeight: 60,
  barPadding: 2,
  iconButtonWidth: 40,
  labeledButtonWidth: 88,
  captionFontSize: 13,
  captionPaddingBlock: 4,
  captionPaddingInline: 12,
  /** The line above a task's prompt that says whose move it is. */
  promptLabelHeight: 17,
  /** The space for the mark before a success text or a wrong answer. */
  answerInset: 28,
  retryButtonWidth: 80,
  retryButtonGap: 8,
  gameMinHeight: 320,
};

export const MEASURES = {
  ...PIXEL_LENGTHS,
  /** With this many buttons, or this many labeled ones, the controls have their own row at any width. */
  ownRowButtonCount: 5,
  ownRowLabeledCount: 3,
  /** A factor of the font size. */
  captionLineHeight: 1.35,
  /** A full game's height is its width divided by this ratio, within its two limits and the viewport. */
  gameAspectRatio: '3/5',
  /** An upright tablet, which is much taller than it is wide, gets the larger limit. */
  gameMaxHeight: 'clamp(760px,10 * (100svh - 100vw),1200px)',
  /** CSS lengths. The calendar's is for a month that spans six weeks. */
  statsHeight: 'calc(5.1em + 2.6lh)',
  calendarHeight: 'calc(332px + 1.1em + 3lh)',
};

/** The measures as CSS values. postcss.config.js substitutes them for `$name` in style sheets. */
export const CSS_VARIABLES = Object.fromEntries(
  Object.entries(MEASURES).map(([name, value]) => [name, name in PIXEL_LENGTHS ? `${value}px` : value]),
);
