/** The part of the English table that says what is wrong with a position, a line, a task or a highlight. */
export const LESSON_ERROR_MESSAGES = {
  badTask: '"{text}" is not a move between these columns, or one of: {choices}.',
  badLimit: '"{text}" is not a limit like "in 2", at the end of the task.',
  badOr: '"{text}" needs a move or a goal on each side of "or".',
  badHighlight: '"{text}" is not a card like 8S, a column from 1 to {columns}, a move between them, stock, waste or foundation.',
  badOpeningStep: '"{text}" is not a step of the line, from 0 to {limit}.',
  needsStart: 'It needs a position or a deal number to start from.',
  badColumn: '"{text}" is not a column like (3H 9C) 8S 7S, or - for an empty one.',
  blankColumn: 'Column {column} of "{text}" is blank. Write - for an empty column.',
  badSection: '"{text}" is not expected here. After the columns come stock:, waste: and foundations:, once each.',
  noColumns: 'A position starts with its columns, such as 8S / 9D.',
  badFoundation:
    '"{text}" is not a swept run, which is named by its King. For foundations that build from the Ace, use Klondike or Spidike.',
  extraFoundation: '"{text}" starts one foundation too many. Name each foundation by its top card alone.',
  notInDeck: '"{text}" is not in this deck, whose only suits are: {suits}.',
  inFoundation: '"{text}" is in a foundation already.',
  tooManyCards: 'There are more cards than the {count} of this game.',
  extraCard: '"{text}" is there more often than the deck has it.',
  extraColumn: '"{text}" is one column too many. In this game a position has 1 to {limit}.',
  needsWaste: 'This game has no waste. Use Klondike, or set stock-mode to draw-1 or draw-3.',
  longLine: 'The line is longer than {limit} moves.',
  badStep: 'Step {step}, "{text}": {reason}',
  notRefused: 'It is marked with ! as refused, but it is legal.',
  collectedAlready: 'Cards that can be collected have already left by themselves. To collect by hand, set auto-collect to false.',

  taskImpossible: '"{text}" cannot be done by any series of legal moves.',
  taskRefused: '"{text}" can never be played. {reason}',
  taskTooLong: '"{text}" cannot be done, because it takes {count} moves.',
  taskNoFaceDown: '"{text}" cannot be done, because no card lies face down in a column.',
  taskMissingCards: '"{text}" cannot be done, because cards that a run or foundation needs are missing.',
  neverThere: '"{text}" points at something that is not on the table.',
  captionCount:
    'Captions: {count}. Moves: {moves}. Write one caption for each move, and one more if the opening position has one.',
  badCaption: 'Caption {caption}: {reason}',
  needsTask: 'It needs a task.',
  notWrong: '"{text}" advances the task, so it is not wrong.',
  collectedFirst:
    '"{text}" was collected before this move: an Ace, like any card that can be collected, leaves by itself. Cover it, or set auto-collect to false.',
};

export type LessonErrorCode = keyof typeof LESSON_ERROR_MESSAGES;
