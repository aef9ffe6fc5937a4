import { KING, listCardsUpTo, getRank, getSuit, type Card } from './cards.ts';
import { createDeck, getDeckSuits } from './deck.ts';
import { createLessonInputError } from './lesson-error.ts';
import type { Rules } from './rules.ts';

/** The deck's cards that are in neither `inPlay` nor `foundations`. Throws if the deck does not contain those. */
export function findUnusedCards(inPlay: readonly Card[], foundations: readonly Card[], rules: Rules): Card[] {
  const suits = getDeckSuits(rules);
  const invalidCard = [...inPlay, ...foundations].find((card) => !suits.includes(getSuit(card)));
  if (invalidCard) throw createLessonInputError('notInDeck', invalidCard, { suits: [...new Set(suits)].join(', ') });

  const deck = createDeck(rules);
  const removeCard = (card: Card): boolean => {
    const index = deck.indexOf(card);
    if (index >= 0) deck.splice(index, 1);
    return index >= 0;
  };
  for (const top of foundations) {
    if (rules.goal === 'runs' && getRank(top) !== KING) throw createLessonInputError('badFoundation', top);
    if (!listCardsUpTo(top).every(removeCard)) throw createLessonInputError('extraFoundation', top);
  }
  const outsideFoundations = [...deck];
  for (const card of inPlay) {
    if (!removeCard(card)) throw createLessonInputError(outsideFoundations.includes(card) ? 'extraCard' : 'inFoundation', card);
  }
  return deck;
}
