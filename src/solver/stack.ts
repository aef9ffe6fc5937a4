import type { Rules } from '../engine/rules.ts';
import { getCardRelations, getRelationIndex, IS_IN_SUIT, IS_LEGAL, MOVES_WITH } from './card-relations.ts';
import { mixHash } from './hash.ts';
import { CARD_MASK, getPackedRank, UNKNOWN_SUIT, type PackedCard } from './packed.ts';

/**
 * A column as a linked list: its free card on a shorter stack. Stacks are interned with their derived values, so a position is
 * one reference per column and a move costs a few look-ups.
 */
export interface Stack {
  /** Counts up from 0, the empty stack. */
  readonly id: number;
  readonly card: PackedCard;
  readonly under: Stack;
  /** The number of cards. */
  readonly height: number;
  readonly isOnFaceDown: boolean;
  /** Whether a move may put `card` on `under`. */
  readonly isLegal: boolean;
  /** The stack up to the head of the longest run that can be lifted. */
  run: Stack;
  /** The stack up to the head of the face-up descending cards, whatever their suits. */
  chain: Stack;
  /** How many face-up cards at the foot follow in suit. */
  readonly suitedLength: number;
  /** A hash that ignores the suit of each card that a move may have put in its place. */
  readonly shape: number;
  /** The heuristic cost: lower is closer to a win. */
  readonly cost: number;
  /** The stacks built on this one form a list, from `child` through each `sibling`. */
  child?: Stack;
  readonly sibling?: Stack;
}

/** The cost that `card` adds to the stack `under`. */
export type CardCostFunction = (under: Stack, card: PackedCard, isOnFaceDown: boolean) => number;

export interface StackPool {
  /** Every stack made so far, by id. */
  readonly stacksById: readonly Stack[];
  readonly emptyStack: Stack;
  readonly appendCard: (under: Stack, card: PackedCard, isOnFaceDown?: boolean) => Stack;
}

/** Creates and interns stacks on demand. */
export function createStackPool(rules: Rules, computeCardCost: CardCostFunction): StackPool {
  const stacksById: Stack[] = [];
  const relations = getCardRelations(rules);
  /** The stacks of one card, by that card. As a list of children they would be slow to find. */
  const singleCardStacks = Array<Stack | undefined>(UNKNOWN_SUIT + CARD_MASK + 1).fill(undefined);

  function createStack(under: Stack, card: PackedCard, isOnFaceDown: boolean): Stack {
    const parent = isOnFaceDown ? 0 : under.card;
    const relation = relations[getRelationIndex(card & CARD_MASK, parent & CARD_MASK)]!;
    const isLegal = (relation & IS_LEGAL) > 0;
    const stack: Stack = {
      id: stacksById.length,
      card,
      under,
      height: card ? under.height + 1 : 0,
      isOnFaceDown,
      isLegal,
      run: under,
      chain: under,
      suitedLength: relation & IS_IN_SUIT ? under.suitedLength + 1 : 1,
      // The shift keeps the hash a small integer, which the engine stores without boxing.
      shape: card ? mixHash(under.shape, isLegal && !isOnFaceDown ? -getPackedRank(card) : card) >> 2 : 1,
      cost: card ? under.cost + computeCardCost(under, card, isOnFaceDown) : 0,
      child: undefined,
      sibling: under.child,
    };
    stack.run = relation & MOVES_WITH ? under.run : stack;
    stack.chain = parent && stack.isLegal ? under.chain : stack;
    under.child = stack;
    stacksById.push(stack);
    return stack;
  }

  function appendCard(under: Stack, card: PackedCard, isOnFaceDown = false): Stack {
    if (!under.id) return (singleCardStacks[card] ??= createStack(under, card, false));
    let stack = under.child;
    while (stack && (stack.card !== card || stack.isOnFaceDown !== isOnFaceDown)) stack = stack.sibling;
    return stack ?? createStack(under, card, isOnFaceDown);
  }

  // Nothing lies under the empty stack, and no search reads past it.
  return { stacksById, emptyStack: createStack({ card: 0 } as Stack, 0, false), appendCard };
}

/** Whether a move may have put the free card of `stack` where it lies. */
export const isPlaced = (stack: Stack): boolean => stack.isLegal && !stack.isOnFaceDown;

/** The stack up to the card of `rank` in the run that can be lifted, if there is one. */
export function findRunHead(stack: Stack, rank: number): Stack | undefined {
  if (getPackedRank(stack.card) === rank) return stack;
  return stack === stack.run ? undefined : findRunHead(stack.under, rank);
}
