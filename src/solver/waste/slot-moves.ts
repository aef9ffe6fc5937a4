// Turns a move between slots into the engine's moves, with the deals and the moves within a pair that it needs.
import { getRank, getSuit, type Card } from '../../engine/cards.ts';
import { listTargetColumns } from '../../engine/moves.ts';
import { listCollectedCards, type Source } from '../../engine/position.ts';
import type { LineBuilder } from './line-builder.ts';
import { decodeCard } from './slot-state.ts';

/** A move is a card's code. With this flag, the card is collected after the lower ones of its suit. Otherwise it goes to a slot. */
export const COLLECT = 64;

/** Returns the run that `card` heads. If it is in no column, deals until it is on top of the waste. */
function reachCard(line: LineBuilder, card: Card): { from: Source; count: number } {
  for (const [from, { cards }] of line.position.columns.entries()) {
    if (cards.includes(card)) return { from, count: cards.length - cards.indexOf(card) };
  }
  line.dealUntil(({ waste }) => waste.at(-1) === card);
  return { from: 'waste', count: 1 };
}

/** Of two columns that take `card`, it goes to the one whose last card is further from being collected. */
function placeCard(line: LineBuilder, card: Card): void {
  const { columns, foundations } = line.position;
  const getFoundationRank = (column: number) => {
    const target = columns[column]!.cards.at(-1);
    const top = target && foundations.find((each) => getSuit(each) === getSuit(target));
    return top ? getRank(top) : 0;
  };
  const to = listTargetColumns(card, line.position, line.rules).sort((a, b) => getFoundationRank(a) - getFoundationRank(b))[0]!;
  line.playMove(foundations.includes(card) ? { type: 'return', card, to } : { type: 'move', ...reachCard(line, card), to });
}

function collectCard(line: LineBuilder, card: Card): void {
  const { from, count } = reachCard(line, card);
  if (from !== 'waste' && count > 1) placeCard(line, line.position.columns[from]!.cards.at(1 - count)!);
  line.playMove({ type: 'collect', from });
}

export function playSlotMove(line: LineBuilder, move: number): void {
  if (move < COLLECT) return placeCard(line, decodeCard(move));
  const collectedCards = listCollectedCards(line.position);
  for (let code = move & 3; code <= move - COLLECT; code += 4) {
    if (!collectedCards.includes(decodeCard(code))) collectCard(line, decodeCard(code));
  }
}
