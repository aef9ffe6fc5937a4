import { listCardsUpTo, getRank, type Card, type Suit } from '../../engine/cards.ts';
import { getDeckSuits } from '../../engine/deck.ts';
import { listCardsInPlay, listCollectedCards, countStockRounds, type Position } from '../../engine/position.ts';
import { allowsReturn, hasWaste, type Rules } from '../../engine/rules.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { getPositionAtStep } from '../../lessons/line.ts';
import {
  computeLayout,
  CARD,
  getStockFans,
  getTopRowSpan,
  NUMBERS,
  TOP_ROW_HEIGHT,
  type Layout,
  type LayoutOptions,
  type CardOffsets,
} from './layout.ts';
import { MIN_OFFSETS } from './placements.ts';

export interface DemoOptions extends LayoutOptions {
  /** Fits only the opening position, with no space for further cards. */
  readonly still?: boolean;
}

const GAP = 12;
const DEMO_OFFSETS: CardOffsets = { faceDown: 18, full: 30, compact: 36 };
const PREFERRED_OFFSETS = { faceDown: DEMO_OFFSETS.faceDown, faceUp: DEMO_OFFSETS.full };
/** In minimum face-up offsets: the space beyond what a line or a short task needs, and the limit for free play. */
const SPARE_CARD_COUNT = { guided: 3, free: 18 };

/** The suits of the foundations that exist, or that `cards` could start. */
function listFoundationSuits(cards: readonly Card[], rules: Rules): Suit[] {
  const suits = getDeckSuits(rules).toSorted();
  return suits.filter((suit, index) =>
    listCardsUpTo(rules.goal === 'runs' ? `K${suit}` : `A${suit}`).every(
      (card) => cards.filter((each) => each === card).length > index - suits.indexOf(suit),
    ),
  );
}

/** The largest offset of any card from its column's origin, with `countExtraCards` added below each. */
function measureTallestColumn(
  { columns }: Position,
  { faceDown, faceUp }: typeof PREFERRED_OFFSETS,
  countExtraCards: (card: Card) => number = () => 0,
): number {
  const depths = columns.flatMap(({ cards, hidden }) =>
    cards.map((card, index) => Math.min(index, hidden) * (faceDown - faceUp) + (index + countExtraCards(card)) * faceUp),
  );
  return Math.max(0, ...depths);
}

/** The line's positions get the preferred offsets. The reader's further moves get the minimum, to keep the demo short. */
function computeMaxColumnOffset({ start, line, task }: Lesson, rules: Rules): number {
  const cards = [...listCardsInPlay(start), ...(allowsReturn(rules) ? listCollectedCards(start) : [])];
  const rowCount = hasWaste(rules) ? 0 : countStockRounds(start, rules);
  const countLowerRanks = (rank: number): number =>
    cards.some((card) => getRank(card) === rank - 1) ? 1 + countLowerRanks(rank - 1) : 0;
  const countExtraCards = (card: Card) => countLowerRanks(getRank(card)) + rowCount;
  const possible = Math.min(
    Math.max(
      measureTallestColumn(start, MIN_OFFSETS, countExtraCards),
      // A waste card may start a column.
      ...(hasWaste(rules) ? cards.map((card) => countExtraCards(card) * MIN_OFFSETS.faceUp) : []),
    ),
    (cards.length - 1) * MIN_OFFSETS.faceUp,
  );
  const positions = [start, ...line.map((step) => step.position)];
  const measureLine = (offsets: typeof PREFERRED_OFFSETS) =>
    Math.max(...positions.map((position) => measureTallestColumn(position, offsets)));
  const isLongTask = task?.alternatives.flat().some((objective) => objective === 'win' || objective === 'collect');
  const isGuided = (line.length > 0 || task) && !isLongTask;
  const allowed = isGuided
    ? measureLine(MIN_OFFSETS) + SPARE_CARD_COUNT.guided * MIN_OFFSETS.faceUp
    : SPARE_CARD_COUNT.free * MIN_OFFSETS.faceUp;
  return Math.max(measureLine(PREFERRED_OFFSETS), DEMO_OFFSETS.full, Math.min(possible, allowed));
}

/** A demo has only the piles that it needs, and only the height that its columns can reach. */
export function computeDemoLayout(lesson: Lesson, rules: Rules, { leftHanded, still, numbered }: DemoOptions = {}): Layout {
  const position = still ? getPositionAtStep(lesson, lesson.openingStep) : lesson.start;
  const suits = listFoundationSuits([...listCardsInPlay(position), ...listCollectedCards(position)], rules);
  // A waste comes back as the stock.
  const roundCount = countStockRounds(position, rules) + position.waste.length;
  const piles = { columns: position.columns.length, suits, ...getStockFans(roundCount, rules) };
  const above = (suits.length || roundCount ? TOP_ROW_HEIGHT : 0) + (numbered ? NUMBERS.row : 0);
  const maxColumnOffset = still ? measureTallestColumn(position, PREFERRED_OFFSETS) : computeMaxColumnOffset(lesson, rules);
  const size = {
    width: getTopRowSpan(piles) * (CARD.width + GAP) + GAP,
    height: above + maxColumnOffset + CARD.height + 2 * GAP,
  };
  return computeLayout({ ...piles, gap: GAP, leftHanded, numbered }, size, DEMO_OFFSETS);
}
