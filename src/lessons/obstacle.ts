// Proofs of impossibility that need no search.
import { createCard, KING, listCardsUpTo, getSuit, type Card } from '../engine/cards.ts';
import { SpideretteError } from '../engine/error.ts';
import { createLessonError, createLessonInputError } from '../engine/lesson-error.ts';
import type { Reason } from '../engine/moves.ts';
import { listCardsInPlay, listCollectedCards, type Position } from '../engine/position.ts';
import { allowsReturn, hasWaste, type Rules } from '../engine/rules.ts';
import { formatObjective, type Objective } from './task.ts';

/** The cards in play whose whole run, or lower foundation cards, are present. */
export function listCollectableCards(position: Position, rules: Rules): Card[] {
  const inPlay = listCardsInPlay(position);
  const present = new Set(rules.goal === 'runs' ? inPlay : [...inPlay, ...listCollectedCards(position)]);
  const listPrerequisites = (card: Card) => listCardsUpTo(rules.goal === 'runs' ? createCard(KING, getSuit(card)) : card);
  return inPlay.filter((card) => listPrerequisites(card).every((needed) => present.has(needed)));
}

/** The refusal of a deal or move that no later position can lift. */
function findLastingRefusal(objective: Objective, { stock, waste }: Position, rules: Rules): Reason | undefined {
  if (objective === 'deal') return stock.length || waste.length ? undefined : 'stock-empty';
  // A move that is bound to its cards may take them from any pile.
  if (typeof objective === 'string' || objective.written) return undefined;
  const { move } = objective;
  if (move.type === 'return') return allowsReturn(rules) ? undefined : 'no-return';
  return move.type !== 'deal' && move.from === 'waste' && !hasWaste(rules) ? 'no-waste' : undefined;
}

/** The reason that `objective` is unreachable from `position`, if the cards alone prove it. */
export function findObstacle(objective: Objective, position: Position, rules: Rules): SpideretteError | undefined {
  if (objective === 'reveal' && position.columns.every((column) => !column.hidden))
    return createLessonInputError('taskNoFaceDown', objective);
  const refusal = findLastingRefusal(objective, position, rules);
  if (refusal) return createLessonInputError('taskRefused', formatObjective(objective), { reason: new SpideretteError(refusal) });
  if (typeof objective === 'object' && objective.move.type === 'collect' && rules.autoCollect)
    return createLessonError('collectedAlready');
  if (objective === 'collect' || objective === 'win') {
    const needed = objective === 'win' ? listCardsInPlay(position).length : 1;
    if (listCollectableCards(position, rules).length < needed) return createLessonInputError('taskMissingCards', objective);
  }
}
