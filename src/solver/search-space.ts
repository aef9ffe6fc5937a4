import { KING } from '../engine/cards.ts';
import { hasTwinCards } from '../engine/deck.ts';
import type { Column, Position } from '../engine/position.ts';
import { allowsReturn, type Rules } from '../engine/rules.ts';
import {
  DEAL,
  FIRST_FOUNDATION,
  NO_COLUMN,
  packCard,
  getPackedSource,
  getHeadRank,
  getReturnedCard,
  getPackedTarget,
  type PackedCard,
  type PackedMove,
} from './packed.ts';
import { createFoundationCodec } from './packed-foundations.ts';
import { findRunHead, createStackPool, type CardCostFunction, type Stack, type StackPool } from './stack.ts';

/** A position in packed form. Moves mutate it. */
export interface SearchState {
  readonly stacks: Stack[];
  /** How many rounds have been dealt since the start. */
  round: number;
  /** See `FoundationCodec`. Under `runs` it is the number of collected runs. */
  foundations: number;
}

/** The engine's rules on packed states, for the positions reachable from `start`. */
export interface SearchSpace extends StackPool {
  readonly rules: Rules;
  readonly start: SearchState;
  /** The cards that each round deals. */
  readonly rounds: readonly (readonly PackedCard[])[];
  readonly packColumn: (column: Column) => Stack;
  /** Packs a position that is reachable from `start`. */
  readonly packPosition: (position: Position) => SearchState;
  readonly canCollect: (stack: Stack, foundations: number) => boolean;
  /** The top card of each foundation. */
  readonly listTopCards: (foundations: number) => PackedCard[];
  /** Applies `move` and its automatic collections. Returns false, with `state` unchanged, if it is illegal. */
  readonly applyMove: (state: SearchState, move: PackedMove) => boolean;
}

export const copyState = ({ stacks, round, foundations }: SearchState): SearchState => ({
  stacks: [...stacks],
  round,
  foundations,
});

export const isCleared = ({ stacks, round }: SearchState, { rounds }: SearchSpace): boolean =>
  round === rounds.length && stacks.every((stack) => !stack.id);

/** Whether too few cards are left to fill the columns, so that the stock can never deal again. */
export function isStockLocked({ stacks, round }: SearchState, { rules, rounds }: SearchSpace): boolean {
  if (rules.dealOnEmpty || round === rounds.length || allowsReturn(rules)) return false;
  let cardCount = 0;
  for (let column = 0; column < stacks.length && cardCount < stacks.length; column++) cardCount += stacks[column]!.height;
  return cardCount < stacks.length;
}

/** Whether two states that differ only in the order of columns that receive no more cards have the same verdict. */
export const isColumnOrderIrrelevant = (rules: Rules): boolean =>
  // The order decides which of two equal cards is collected automatically.
  rules.goal === 'runs' || !rules.autoCollect || !hasTwinCards(rules);

const removeCards = (stack: Stack, count: number): Stack => (count ? removeCards(stack.under, count - 1) : stack);

export function createSearchSpace(position: Position, rules: Rules, computeCardCost: CardCostFunction): SearchSpace {
  const collectsRuns = rules.goal === 'runs';
  const { pack: packFoundations, getCollectDelta, getReturnDelta, listTopCards } = createFoundationCodec(rules);
  const { stacksById, emptyStack, appendCard } = createStackPool(rules, computeCardCost);

  const rounds: PackedCard[][] = [];
  for (let dealt = 0; dealt < position.stock.length; dealt += position.columns.length) {
    rounds.push(position.stock.slice(dealt, dealt + position.columns.length).map(packCard));
  }

  const packColumn = ({ cards, hidden }: Column): Stack =>
    cards.reduce((under, card, index) => appendCard(under, packCard(card), index > 0 && index <= hidden), emptyStack);

  const packPosition = ({ columns, stock, foundations }: Position): SearchState => ({
    stacks: columns.map(packColumn),
    round: rounds.length - Math.ceil(stock.length / columns.length),
    foundations: collectsRuns ? foundations.length : packFoundations(foundations),
  });

  const canCollect = (stack: Stack, foundations: number): boolean =>
    collectsRuns ? stack.suitedLength === KING : getCollectDelta(foundations, stack.card) > 0;

  function collectColumn(state: SearchState, column: number): boolean {
    const stack = state.stacks[column]!;
    if (!canCollect(stack, state.foundations)) return false;
    state.stacks[column] = removeCards(stack, collectsRuns ? KING : 1);
    state.foundations = (state.foundations + (collectsRuns ? 1 : getCollectDelta(state.foundations, stack.card))) | 0;
    return true;
  }

  function dealRound(state: SearchState): boolean {
    const { stacks } = state;
    if (!rules.dealOnEmpty && stacks.includes(emptyStack)) return false;
    const cards = rounds[state.round]!;
    for (let column = 0; column < cards.length; column++) stacks[column] = appendCard(stacks[column]!, cards[column]!);
    state.round++;
    return true;
  }

  /** Appends the cards of `source` that lie on `head` to `targetStack`. */
  const copyRun = (source: Stack, head: Stack, targetStack: Stack): Stack =>
    source === head ? targetStack : appendCard(copyRun(source.under, head, targetStack), source.card);

  function moveRun({ stacks }: SearchState, from: number, to: number, rank: number): boolean {
    const head = findRunHead(stacks[from]!, rank);
    if (!head || from === to) return false;
    const targetStack = appendCard(stacks[to]!, head.card);
    if (!targetStack.isLegal) return false;
    stacks[to] = copyRun(stacks[from]!, head, targetStack);
    stacks[from] = head.under;
    return true;
  }

  function returnCard(state: SearchState, card: PackedCard, to: number): boolean {
    const delta = getReturnDelta(state.foundations, card);
    const targetStack = appendCard(state.stacks[to]!, card);
    if (!delta || !targetStack.isLegal) return false;
    state.stacks[to] = targetStack;
    state.foundations = (state.foundations - delta) | 0;
    return true;
  }

  function applyPlayerMove(state: SearchState, move: PackedMove): boolean {
    if (move === DEAL) return dealRound(state);
    if (getPackedTarget(move) === NO_COLUMN) return collectColumn(state, getPackedSource(move));
    if (getPackedSource(move) >= FIRST_FOUNDATION) return returnCard(state, getReturnedCard(move), getPackedTarget(move));
    return moveRun(state, getPackedSource(move), getPackedTarget(move), getHeadRank(move));
  }

  function applyMove(state: SearchState, move: PackedMove): boolean {
    if (!applyPlayerMove(state, move)) return false;
    // Each collection starts again from the left.
    let column = 0;
    while (rules.autoCollect && column < state.stacks.length) column = collectColumn(state, column) ? 0 : column + 1;
    return true;
  }

  return {
    rules,
    start: packPosition(position),
    rounds,
    stacksById,
    emptyStack,
    appendCard,
    packColumn,
    packPosition,
    canCollect,
    listTopCards,
    applyMove,
  };
}
