// What a move achieves, and how to tell that another position has achieved the same.
import { ACE, getRank, type Card } from '../engine/cards.ts';
import { playMove } from '../engine/play.ts';
import { findEmptyColumns, getSourceColumn, listCardsInPlay, type Move, type Position } from '../engine/position.ts';
import { canBuildOn, hasWaste, isNextInSuit, type Rules } from '../engine/rules.ts';

export type GainKind =
  'frees-ace' | 'reveals' | 'collects' | 'empties-column' | 'joins-suit' | 'fills-gap' | 'builds' | 'deals' | 'plays-waste';

export interface Gain {
  readonly kind: GainKind;
  /** A quantity that the move increases. Any position where it is higher than before the move has the gain too. */
  readonly measure: (position: Position) => number;
}

/** A move with the positions around it. */
export interface PlanStep {
  readonly move: Move;
  readonly before: Position;
  readonly after: Position;
}

const countAces = (cards: readonly Card[]): number => cards.filter((card) => getRank(card) === ACE).length;
const countCoveredAces = ({ columns }: Position): number => countAces(columns.flatMap(({ cards }) => cards.slice(0, -1)));
const countGaps = (position: Position): number => findEmptyColumns(position).length;
const REVEAL: Gain = { kind: 'reveals', measure: ({ columns }) => -columns.reduce((sum, { hidden }) => sum + hidden, 0) };
const COLLECTION: Gain = { kind: 'collects', measure: (position) => -listCardsInPlay(position).length };
const DEAL: Gain = { kind: 'deals', measure: (position) => -position.stock.length };

/** Counts the copies of `head` in the tableau that do not lie on a card for which `isLinked` holds. */
const countUnlinked = ({ columns }: Position, head: Card, isLinked: typeof isNextInSuit): number =>
  columns.flatMap(({ cards }) => cards.filter((card, index) => card === head && !(index && isLinked(card, cards[index - 1]!))))
    .length;

export function listPlanSteps(start: Position, moves: readonly Move[], rules: Rules): PlanStep[] {
  let after = start;
  return moves.map((move) => {
    const before = after;
    after = playMove(before, move, rules);
    return { move, before, after };
  });
}

/** The first card that `move` takes. A deal has none, and a collected run counts as its Ace. */
export function getHeadCard(position: Position, move: Move): Card | undefined {
  if (move.type === 'deal') return undefined;
  if (move.type === 'return') return move.card;
  return getSourceColumn(position, move.from)?.cards.at(move.type === 'move' ? -move.count : -1);
}

export const isFromWaste = (move: Move): boolean => 'from' in move && move.from === 'waste';

/** Whether the step moves a whole column to a gap. */
export const isColumnSwap = ({ move, before: { columns } }: PlanStep): boolean =>
  move.type === 'move' &&
  move.from !== 'waste' &&
  move.count === columns[move.from]!.cards.length &&
  !columns[move.to]!.cards.length;

/** The gains of a step, best first. `laterSteps` are the rest of its plan. */
export function listGains({ move, before, after }: PlanStep, laterSteps: readonly PlanStep[], rules: Rules): Gain[] {
  if (move.type === 'deal') return hasWaste(rules) ? [] : [DEAL];
  if (move.type === 'collect') return [COLLECTION];
  if (move.type === 'return') return [];
  const head = getHeadCard(before, move)!;
  const uncovered = move.from === 'waste' ? undefined : before.columns[move.from]!.cards.at(-move.count - 1);
  const isInOrder = (card: Card, under: Card) => canBuildOn(card, under, rules);
  const target = before.columns[move.to]!.cards.at(-1);
  const gains: Gain[] = [];
  const addGain = (kind: GainKind, measure: Gain['measure']) => gains.push({ kind, measure });

  if (uncovered && getRank(uncovered) === ACE && rules.goal === 'foundations')
    addGain('frees-ace', (position) => -countCoveredAces(position));
  gains.push(...[REVEAL, COLLECTION].filter(({ measure }) => measure(after) > measure(before)));
  if (move.from === 'waste') {
    addGain('plays-waste', ({ stock, waste }) => -[...stock, ...waste].filter((card) => card === head).length);
  } else if (target) {
    if (!uncovered) addGain('empties-column', countGaps);
    if (isNextInSuit(head, target) && !(uncovered && isNextInSuit(head, uncovered)))
      addGain('joins-suit', (position) => -countUnlinked(position, head, isNextInSuit));
    if (!uncovered || !isInOrder(head, uncovered)) addGain('builds', (position) => -countUnlinked(position, head, isInOrder));
  } else if (uncovered && !rules.dealOnEmpty && !hasWaste(rules)) {
    const next = laterSteps.find((step) => step.move.type === 'deal' || !step.after.columns[move.to]!.cards.length);
    if (next?.move.type === 'deal') addGain('fills-gap', (position) => -countGaps(position));
  }
  return gains;
}
