// The collections that cannot cost a win, which a board may make for the player.
import { ACE, getRank, getSuit, isRed, type Card } from './cards.ts';
import { getDeckSuits } from './deck.ts';
import { getRefusal } from './moves.ts';
import { getSourceColumn, type Move, type Position, type Source } from './position.ts';
import { allowsReturn, getDrawCount, hasWaste, type Rules } from './rules.ts';

/** Whether the game leaves single cards for the player to collect. With a row stock, a missing card changes what is dealt onto. */
export const offersSafeCollection = (rules: Rules): boolean =>
  hasWaste(rules) && rules.goal === 'foundations' && !rules.autoCollect;

/** The lowest rank among the foundations of the suits that `includesCard` accepts. One that is not started has rank 0. */
function getLowestRank({ foundations }: Position, rules: Rules, includesCard: (card: Card) => boolean): number {
  const pileCount = getDeckSuits(rules).filter((suit) => includesCard(`A${suit}`)).length;
  const ranks = foundations.filter(includesCard).map(getRank);
  return ranks.length < pileCount ? 0 : Math.min(...ranks);
}

/** Whether no card can need `card` in the columns any more. */
function isSpare(card: Card, position: Position, rules: Rules): boolean {
  const rank = getRank(card);
  // A twin that is still in play must not lose its foundation to this card.
  if (getLowestRank(position, rules, (other) => getSuit(other) === getSuit(card)) < rank - 1) return false;
  // An Ace never needs to lie on a 2.
  if (rank <= ACE + 1) return true;
  const buildsOnCard = (other: Card) => rules.build === 'any-suit' || isRed(other) !== isRed(card);
  if (getLowestRank(position, rules, buildsOnCard) < rank - 1) return false;
  // A collected card could come back onto this one, to take a lower card.
  return !allowsReturn(rules) || rank <= ACE + 2 || getLowestRank(position, rules, () => true) >= rank - 2;
}

/** The first collection of a spare card that is not one of `keptCards`. Under draw three the waste is left alone, since its order counts. */
export function findSafeCollection(position: Position, rules: Rules, keptCards: ReadonlySet<Card>): Move | undefined {
  if (!offersSafeCollection(rules)) return undefined;
  const sources: Source[] = [...position.columns.keys(), ...(getDrawCount(rules) === 1 ? ['waste' as const] : [])];
  const from = sources.find((source) => {
    const card = getSourceColumn(position, source)?.cards.at(-1);
    return (
      card &&
      !keptCards.has(card) &&
      !getRefusal(position, { type: 'collect', from: source }, rules) &&
      isSpare(card, position, rules)
    );
  });
  return from === undefined ? undefined : { type: 'collect', from };
}
