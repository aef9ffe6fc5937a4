// The cards and the moves that demonstrate each rule. The engine decides which of the moves are refused.
import { getSuit, listCardsUpTo, SUITS, type Card, type Suit } from '../engine/cards.ts';
import { dealPosition } from '../engine/deal.ts';
import { getDeckSuits } from '../engine/deck.ts';
import { formatMove } from '../engine/move-notation.ts';
import { listLegalMoves } from '../engine/moves.ts';
import { computeOutcome } from '../engine/play.ts';
import { getColumnCount, getDrawCount, hasWaste, type Rules, type Toggle } from '../engine/rules.ts';
import { canBuild, canBuildInSuit, canDealOnEmpty } from './sentences.ts';

export interface Example {
  /** A position in notation, or a deal number. */
  readonly start: string | number;
  /** The moves to try, in notation. */
  readonly attempts: readonly string[];
}

/** Spades from the King down to the Ace. */
const FULL_RUN = listCardsUpTo('KS').reverse();

/** Rewrites the cards in `notation` with the suits that the deck has in their place. */
function mapToDeck(notation: string, rules: Rules): string {
  const suits = getDeckSuits(rules);
  return notation.replace(/(?<=[2-9ATJQK])[CDHS]\b/g, (suit) => suits[SUITS.indexOf(suit as Suit)]!);
}

/** The Kings of every suit of the game but one set of spades, as the `foundations` section lists them. */
function listOtherKings(rules: Rules): string {
  const kings = getDeckSuits({ ...rules, suits: 4 }).map((suit): Card => `K${suit}`);
  return kings
    .toSpliced(
      kings.findLastIndex((king) => getSuit(king) === 'S'),
      1,
    )
    .join(' ');
}

/** The first deal that opens with nothing collected, and with a move that turns up a card if the rules have one. */
function createLayoutExample(rules: Rules): Example {
  const lastIndex = getColumnCount(rules) - 1;
  const faceDownAttempt = formatMove({ type: 'move', from: lastIndex, to: lastIndex - 1, count: 2 });
  for (let dealNumber = 1; ; dealNumber++) {
    const position = dealPosition(dealNumber, { ...rules, autoCollect: true });
    if (position.foundations.length) continue;
    if (!canBuild(rules)) return { start: dealNumber, attempts: [faceDownAttempt] };
    // The last two columns stay as they are, for the second attempt.
    const reveal = listLegalMoves(position, rules).find(
      (move) =>
        move.type === 'move' &&
        Math.max(Number(move.from), move.to) < lastIndex - 1 &&
        computeOutcome(position, move, rules).revealed.length,
    );
    if (reveal) return { start: dealNumber, attempts: [formatMove(reveal), faceDownAttempt] };
  }
}

function createGroupExample(rules: Rules): Example {
  const [oneSuit, twoColors, unordered, single] = ['1-2x2', '3-4x2', '5-4x2', '5-1'];
  const start = 'QS JS / KH / 8H 7S / 9C / 6D TH';
  if (canBuildInSuit(rules)) return { start, attempts: [oneSuit, twoColors, unordered] };
  return { start, attempts: rules.groupMove === 'any-suit' ? [twoColors, oneSuit, unordered] : [twoColors, oneSuit, single] };
}

function createStockExample(rules: Rules): Example {
  const start = '9S / 6H / QC; stock: 8H 3C 5S';
  if (!hasWaste(rules)) return { start, attempts: ['deal', 'deal'] };
  const draws = Array<string>(3 / getDrawCount(rules)).fill('deal');
  return { start, attempts: [...draws, 'w-1x3', 'w-2', 'deal'] };
}

/** Under `autoCollect`, the moves to the foundations make themselves. */
const listManualMoves = ({ autoCollect }: Rules, ...moves: string[]) => (autoCollect ? [] : moves);

function createCollectExample(rules: Rules): Example {
  if (rules.goal === 'foundations')
    return { start: 'AS KH / - / 2S / 4S', attempts: ['1-2', ...listManualMoves(rules, '1-f', '3-f'), '4-f'] };
  return { start: `${FULL_RUN.join(' ')} KH / - / 8D`, attempts: ['1-f', '1-2', ...listManualMoves(rules, '1-f')] };
}

function createGoalExample(rules: Rules): Example {
  const foundations = `foundations: ${listOtherKings(rules)}`;
  if (rules.goal === 'foundations')
    return { start: `QS KS / -; ${foundations} JS`, attempts: ['1-f', '1-2', ...listManualMoves(rules, '1-f', '2-f')] };
  return {
    start: `${FULL_RUN.slice(0, 7).join(' ')} / ${FULL_RUN.slice(7).join(' ')}; ${foundations}`,
    attempts: canBuildInSuit(rules) ? ['1-f', '2-1x6', ...listManualMoves(rules, '1-f')] : ['2-1x6'],
  };
}

/** Written for a deck of four suits. */
const EXAMPLES: Readonly<Record<Toggle, (rules: Rules) => Example>> = {
  layout: createLayoutExample,
  suits: () => ({ start: '9C / 8D / 7S / 6H', attempts: ['2-1', '3-1', '4-1'] }),
  build: () => ({ start: '8H / 9S / 7D / 5C', attempts: ['1-2', '3-2', '4-2'] }),
  groupMove: createGroupExample,
  emptyColumn: ({ emptyColumn }) => ({
    start: '(?) KS / - / 4C 8H / -',
    attempts: emptyColumn === 'any' ? ['1-2', '3-4x2', '3-4'] : ['1-2', '3-4'],
  }),
  stockMode: createStockExample,
  dealOnEmpty: (rules) => ({
    start: '9S / - / 4C KH; stock: 5D 3C JS',
    attempts: canDealOnEmpty(rules) ? ['deal'] : ['deal', '3-2', 'deal'],
  }),
  autoCollect: createCollectExample,
  foundationReturn: () => ({ start: '- / QS; foundations: KH', attempts: ['fKH-1'] }),
  goal: createGoalExample,
};

export function createExample(rule: Toggle, rules: Rules): Example {
  const { start, attempts } = EXAMPLES[rule](rules);
  return {
    start: typeof start === 'string' ? mapToDeck(start, rules) : start,
    attempts: attempts.map((attempt) => mapToDeck(attempt, rules)),
  };
}
