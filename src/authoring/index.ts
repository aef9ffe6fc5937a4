// The entry for authoring tools: the editor, the Markdown and WordPress integrations, and the site.
// They import only this and the package's public entries. It is not published, and needs no DOM except to draw cards.

// Embeds: the model, its HTML and its validation.
export { ATTRIBUTE_NAMES, GLOBAL_ATTRIBUTES, type Caption, type Embed, type WrongAnswer } from '../server/embed.ts';
export { createBlockMarkup, createBoardMarkup, writeHtml } from '../server/board-markup.ts';
export { createRulesContent, createRulesMarkup, RULES_ATTRIBUTE_NAMES } from '../server/rules-markup.ts';
export { AttributeError } from '../attributes/game-config.ts';
export { toAttributes, type BoardAttributes } from '../server/to-attributes.ts';
export { createMarkup, serializeMarkup, type Markup } from '../diagram/markup.ts';
export { MEASURES } from '../server/measures.ts';
export { renderOpeningDiagram } from './opening-diagram.ts';
export { checkEmbed, checkEmbedInSlices, findFatalProblem, type EmbedProblem } from './check.ts';

// Attributes, read one at a time, so that an invalid one does not affect the others.
export {
  ATTRIBUTE_SPECS,
  findName,
  getDefaultValue,
  listDefaultControls,
  readAttribute,
  readRuleSet,
  type Attributes,
  type Control,
  type PropertyName,
  type RuleSet,
} from './attributes.ts';

// A setup: cards as the writer places them, before the rules flip or collect any.
export {
  formatPile,
  formatSetup,
  getColumnCount,
  getDrawCount,
  getSourcePile,
  getTargetPile,
  hasWaste,
  listDeckCards,
  readSetup,
  resolveUnknownCards,
  sortFoundations,
  UNKNOWN_CARD,
  type Pile,
  type Position,
  type Setup,
  type SetupCard,
  type SetupColumn,
} from './setup.ts';

// Notation that may be incomplete or invalid. These functions return what can be read, and do not throw.
export {
  advancesTask,
  getPositionAtStep,
  GOALS,
  listUnrevealedCounts,
  MAX_LINE_MOVES,
  normalizeText,
  readMove,
  readPlayableLine,
  readPosition,
  resolveHighlight,
  splitItems,
  type Goal,
  type PlayableLine,
  type ResolvedHighlight,
} from './notation.ts';

// Moves that keep their cards through an edit.
export { retargetMoves, type BrokenReference, type LineShift } from './retarget.ts';

// What a writer changes in a live board's menu.
export { watchPlayerChoices } from './player-choices.ts';

// The board's own labels and artwork.
export { createLabels, LABEL_TEMPLATES } from './labels.ts';
export { createCardBack, createCardFace, createSuitIcon } from '../board/art/index.ts';
export { getSuit, listCardsUpTo } from '../engine/cards.ts';
