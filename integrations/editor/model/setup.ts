// Immutable edits to a setup.
import {
  getSuit,
  hasWaste,
  listCardsUpTo,
  listDeckCards,
  resolveUnknownCards,
  sortFoundations,
  UNKNOWN_CARD,
  type Pile,
  type Setup,
  type SetupCard,
  type SetupColumn,
} from '../../../src/authoring/index.ts';
import { type Card, type Rules } from '../../../src/engine/index.ts';

/** A pile, or one card of it. The deepest card of a column or the waste has index 0, and so has the next card of the stock. */
export interface SetupLocation {
  readonly pile: Pile;
  readonly index?: number;
}

export const EMPTY_COLUMN: SetupColumn = { cards: [], hidden: 0 };
export const createEmptySetup = (columnCount = 3): Setup => ({
  columns: Array.from({ length: columnCount }, () => EMPTY_COLUMN),
  stock: [],
  waste: [],
  foundations: [],
});

export function getPileCards(setup: Setup, pile: Pile): readonly SetupCard[] {
  if (pile === 'stock' || pile === 'waste') return setup[pile];
  return pile === 'foundation' ? setup.foundations : (setup.columns[pile]?.cards ?? []);
}

export const getCardAt = (setup: Setup, { pile, index }: SetupLocation): SetupCard | undefined =>
  index === undefined ? undefined : getPileCards(setup, pile)[index];

export const countFaceDown = (setup: Setup, pile: Pile): number => (typeof pile === 'number' && setup.columns[pile]?.hidden) || 0;

/** A "?" is always face down, as is every card under it. */
function withPile(setup: Setup, pile: Pile, cards: readonly SetupCard[], hidden = countFaceDown(setup, pile)): Setup {
  if (pile === 'stock') return { ...setup, stock: cards };
  const knownCards = cards.filter((card) => card !== UNKNOWN_CARD);
  if (pile === 'waste') return { ...setup, waste: knownCards };
  if (pile === 'foundation') return { ...setup, foundations: sortFoundations(knownCards) };
  const column = { cards, hidden: Math.max(Math.min(hidden, cards.length - 1), cards.lastIndexOf(UNKNOWN_CARD) + 1) };
  return { ...setup, columns: setup.columns.with(pile, column) };
}

export function removeCard(setup: Setup, { pile, index = Infinity }: SetupLocation): Setup {
  const hidden = countFaceDown(setup, pile);
  return withPile(setup, pile, getPileCards(setup, pile).toSpliced(index, 1), index < hidden ? hidden - 1 : hidden);
}

/** A waste that the rules lack shows too, so that the writer can clear it. */
export const showsWaste = (setup: Setup, rules: Rules): boolean => hasWaste(rules) || setup.waste.length > 0;

export const listPiles = ({ columns }: Setup): Pile[] => [...columns.keys(), 'stock', 'waste', 'foundation'];

/** The location of each copy of `card`. */
const locateCopies = (setup: Setup, card: Card): SetupLocation[] =>
  listPiles(setup).flatMap((pile) => getPileCards(setup, pile).flatMap((each, index) => (each === card ? { pile, index } : [])));

export const countDeckCopies = (card: Card, rules: Rules) => listDeckCards(rules).filter((each) => each === card).length;

const areAllCopiesPlaced = (setup: Setup, card: Card, rules: Rules): boolean =>
  locateCopies(setup, card).length >= countDeckCopies(card, rules);

/** How many copies of `card` are neither on the table nor under the top of a foundation. */
export function countUnusedCopies(setup: Setup, card: Card, rules: Rules): number {
  const coveredCopies = setup.foundations.filter((top) => top !== card && listCardsUpTo(top).includes(card));
  return Math.max(0, countDeckCopies(card, rules) - locateCopies(setup, card).length - coveredCopies.length);
}

/** Appends a card to a pile. A "?" is inserted under the face-up cards. If all copies are placed, the first one is moved. */
export function placeCard(setup: Setup, pile: Pile, card: SetupCard, rules: Rules): Setup {
  if (card === UNKNOWN_CARD) {
    const cardIndex = typeof pile === 'number' ? countFaceDown(setup, pile) : Infinity;
    return withPile(setup, pile, getPileCards(setup, pile).toSpliced(cardIndex, 0, card));
  }
  const [taken] = areAllCopiesPlaced(setup, card, rules) ? locateCopies(setup, card) : [];
  const rest = taken ? removeCard(setup, taken) : setup;
  const cards = getPileCards(rest, pile);
  // A suit has one foundation for each copy in the deck. An extra one replaces the lowest.
  const sameSuit = pile === 'foundation' ? rest.foundations.filter((top) => getSuit(top) === getSuit(card)) : [];
  const replaced = sameSuit.length >= countDeckCopies(card, rules) ? cards.findLastIndex((top) => top === sameSuit.at(-1)) : -1;
  return withPile(rest, pile, [...cards.filter((_, index) => index !== replaced), card]);
}

/** Swaps a card with the one before or after it in its pile. */
export function shiftCard(setup: Setup, { pile, index = 0 }: SetupLocation, offset: -1 | 1): Setup {
  const cards = getPileCards(setup, pile);
  const [card, other] = [cards[index], cards[index + offset]];
  return card && other ? withPile(setup, pile, cards.with(index, other).with(index + offset, card)) : setup;
}

/** Replaces each "?" above the first `unrevealedCounts` cards of its column with its assigned card. */
function nameRevealedCards(setup: Setup, unrevealedCounts: readonly number[], rules: Rules): Setup {
  const resolved = resolveUnknownCards(setup, rules) ?? setup;
  const columns = setup.columns.map(({ cards, hidden }, pile) => ({
    cards: cards.map((card, index) =>
      index < (unrevealedCounts[pile] ?? Infinity) ? card : (getCardAt(resolved, { pile, index }) ?? card),
    ),
    hidden,
  }));
  return { ...setup, columns };
}

/** Applies `edit`. The card that a "?" stands for depends on all others, so one that is turned up is named if it would change. */
export function applySetupEdit(
  setup: Setup,
  edit: (setup: Setup) => Setup,
  unrevealedCounts: readonly number[],
  rules: Rules,
): Setup {
  const edited = edit(setup);
  const named = edit(nameRevealedCards(setup, unrevealedCounts, rules));
  const resolved = resolveUnknownCards(edited, rules) ?? edited;
  // Adding the very card that a "?" stood for would take it out of its column.
  if (named.columns.some(({ cards }, pile) => cards.length !== getPileCards(edited, pile).length)) return edited;
  const isUnchanged = named.columns.every(({ cards }, pile) =>
    cards.every((card, index) => card === UNKNOWN_CARD || card === getCardAt(resolved, { pile, index })),
  );
  return isUnchanged ? edited : named;
}

/** Adjacent cards flip too, to keep face-down cards under face-up ones. A revealed "?" becomes its assigned card. */
export function flipCard(setup: Setup, column: number, index: number, rules: Rules): Setup {
  const cards = getPileCards(setup, column);
  if (index >= countFaceDown(setup, column)) return withPile(setup, column, cards, index + 1);
  const resolved = resolveUnknownCards(setup, rules)?.columns[column]?.cards ?? [];
  const named = cards.map((card, cardIndex) => (cardIndex < index ? card : (resolved[cardIndex] ?? card)));
  return withPile(setup, column, named, index);
}
