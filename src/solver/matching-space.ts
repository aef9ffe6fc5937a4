// Where gaps take only Kings, a reversible move changes which parent one card lies on, and depends on no higher rank. The
// arrangements that such moves reach are therefore a product of one set of matchings for each rank, and count as one state.
import { ACE, KING, SUITS } from '../engine/cards.ts';
import {
  ALL_MATCHINGS,
  ALL_SUITS,
  countSuits,
  createMatchingTables,
  hasSuit,
  type Matchings,
  type SuitSet,
} from './matchings.ts';
import { createFoundationCodec } from './packed-foundations.ts';
import { CARD_MASK, GAP_RANK, getPackedRank, getPackedSuit, RANK_STEP } from './packed.ts';
import type { SearchSpace, SearchState } from './search-space.ts';
import { isPlaced, type Stack } from './stack.ts';

/** Each array but `words` is indexed by rank. */
interface RankFrame {
  /** The memory of the other arrays. */
  readonly words: Int32Array;
  /** How the placed cards may lie on the next rank. */
  readonly matchings: Int32Array;
  /** The suits that have left the stacks for `matchings`, or for a gap. */
  readonly placed: Int32Array;
  /** The suits that are placed, or end a stack. */
  readonly exposed: Int32Array;
  /** The suits that their foundation takes next. */
  readonly collectable: Int32Array;
  /** The exposed suits that can be lifted in some arrangement. */
  readonly liftable: Int32Array;
}

/** Its `stacks` end in the last card of each column that is not placed. */
export interface MatchingState extends SearchState {
  /** By card, 1 if it is in a column. */
  readonly counts: Int8Array;
  ranks: RankFrame;
}

/** Visits the current state, and returns whether to go on to the next. */
type Visitor = () => boolean;

export interface MatchingSpace {
  /** The one state that the functions below work on. */
  readonly state: MatchingState;
  readonly loadState: (source: SearchState) => void;
  /** If every arrangement collects a card automatically, visits that successor and returns the result of `visit`. */
  readonly visitForcedCollection: (visit: Visitor) => boolean | undefined;
  /** Adds the arrangements that reversible moves reach. */
  readonly closeState: () => void;
  /** Sets a closed `state` to each of its successors in turn, and restores it. Returns false as soon as `visit` does. */
  readonly visitSuccessors: (visit: Visitor) => boolean;
}

const RANK_SLOTS = GAP_RANK + 1;

function createRankFrame(): RankFrame {
  const words = new Int32Array(5 * RANK_SLOTS);
  const getPart = (index: number) => words.subarray(index * RANK_SLOTS, (index + 1) * RANK_SLOTS);
  return { words, matchings: getPart(0), placed: getPart(1), exposed: getPart(2), collectable: getPart(3), liftable: getPart(4) };
}

/** Requires `supportsMatchingTest(rules)`. */
export function createMatchingSpace({ rules, rounds, start }: SearchSpace): MatchingSpace {
  const { getSupported, getCovered, permuteChildren } = createMatchingTables();
  const { getCollectDelta } = createFoundationCodec(rules);
  const { autoCollect } = rules;
  const liftsInSuit = rules.groupMove === 'same-suit';
  const stacks = [...start.stacks];
  const counts = new Int8Array(CARD_MASK + 1);
  /** A frame for each level of the recursion. */
  const frames = [createRankFrame()];
  /** The frame for `state.foundations` before any card is exposed. */
  const baseFrame = createRankFrame();
  let depth = 0;
  const state: MatchingState = { stacks, round: rounds.length, foundations: -1, counts, ranks: frames[0]! };

  function pushFrame(): RankFrame {
    const frame = (frames[++depth] ??= createRankFrame());
    frame.words.set(state.ranks.words);
    return (state.ranks = frame);
  }

  function popFrame(): void {
    state.ranks = frames[--depth]!;
  }

  /** Sets `column` to `stack`, and moves the placed cards at its end into the matchings. */
  function exposeStack(column: number, stack: Stack): void {
    const { matchings, placed, exposed } = state.ranks;
    stacks[column] = stack;
    if (!stack.id) return;
    const rank = getPackedRank(stack.card);
    const suit = 1 << getPackedSuit(stack.card);
    exposed[rank]! |= suit;
    if (!isPlaced(stack)) return;
    placed[rank]! |= suit;
    if (rank < KING) matchings[rank]! &= getSupported(suit, 1 << getPackedSuit(stack.under.card));
    exposeStack(column, stack.under);
  }

  function loadFoundations(source: SearchState): void {
    const { words, matchings, collectable } = baseFrame;
    words.fill(0);
    matchings.fill(ALL_MATCHINGS);
    counts.fill(0);
    state.foundations = source.foundations;
    for (const stack of source.stacks) {
      for (let below = stack; below.id; below = below.under) {
        const { card } = below;
        counts[card] = 1;
        if (getCollectDelta(source.foundations, card)) collectable[getPackedRank(card)]! |= 1 << getPackedSuit(card);
      }
    }
  }

  function loadState(source: SearchState): void {
    // With no stock, the foundations determine which cards are in play.
    if (source.foundations !== state.foundations) loadFoundations(source);
    state.ranks.words.set(baseFrame.words);
    for (let column = 0; column < stacks.length; column++) exposeStack(column, source.stacks[column]!);
  }

  /** The exposed cards of `rank` that are collected as soon as they are uncovered. */
  const getLockedSuits = (rank: number): SuitSet =>
    autoCollect ? state.ranks.collectable[rank]! & state.ranks.exposed[rank]! : 0;

  /** The arrangements of `rank` in which no collection is pending. */
  const getStableMatchings = (rank: number): Matchings =>
    state.ranks.matchings[rank]! & getCovered(state.ranks.placed[rank]!, getLockedSuits(rank + 1));

  /** The arrangements of `rank` that moves reach from the stable ones, while `lockedParents` stay covered. */
  function getReachableMatchings(rank: number, lockedParents: SuitSet): Matchings {
    const { placed, exposed, liftable } = state.ranks;
    const children = placed[rank]!;
    const parents = exposed[rank + 1]!;
    const stable = getStableMatchings(rank);
    if (!(liftable[rank]! & children) || countSuits(parents) === countSuits(children)) return stable;
    // One free parent lets the liftable children reach any order.
    return permuteChildren(stable, liftable[rank]! | (ALL_SUITS & ~children), lockedParents) & getSupported(children, parents);
  }

  /** The matchings under `rank` in which the card of `suit` is uncovered, or heads a run that can be lifted. */
  function getLiftingMatchings(rank: number, suit: number): Matchings {
    const { placed, liftable } = state.ranks;
    const parent = 1 << suit;
    const carried = liftable[rank - 1]! & (liftsInSuit ? parent : ALL_SUITS);
    return ALL_MATCHINGS & ~getCovered(placed[rank - 1]! & ~carried, parent);
  }

  function closeState(): void {
    const { matchings, exposed, liftable } = state.ranks;
    for (let rank = ACE; rank <= KING; rank++) {
      const reachable = getReachableMatchings(rank - 1, getLockedSuits(rank));
      matchings[rank - 1]! |= reachable;
      let suits = 0;
      for (let suit = 0; suit < SUITS.length; suit++) if (reachable & getLiftingMatchings(rank, suit)) suits |= 1 << suit;
      liftable[rank] = suits & exposed[rank]!;
    }
  }

  /** Visits the state in which the last card of `column` has left its stack. */
  function visitUncovered(column: number, visit: Visitor): boolean {
    const stack = stacks[column]!;
    exposeStack(column, stack.under);
    const shouldContinue = visit();
    stacks[column] = stack;
    return shouldContinue;
  }

  function findColumn(card: number): number {
    let column = 0;
    while (stacks[column]!.card !== card) column++;
    return column;
  }

  /** Collects the card of `rank` and `suit` from the arrangements `uncovering`. */
  function visitCollection(rank: number, suit: number, uncovering: Matchings, visit: Visitor): boolean {
    const { matchings, placed, exposed, collectable } = pushFrame();
    const { foundations } = state;
    const card = rank * RANK_STEP + suit;
    const isInStack = !hasSuit(placed[rank]!, suit);
    state.foundations += getCollectDelta(foundations, card);
    counts[card] = 0;
    matchings[rank - 1] = uncovering;
    placed[rank]! &= ~(1 << suit);
    exposed[rank]! &= ~(1 << suit);
    collectable[rank]! &= ~(1 << suit);
    collectable[rank + 1]! |= 1 << suit;
    matchings[rank] = permuteChildren(matchings[rank]!, ALL_SUITS & ~placed[rank]!);
    const shouldContinue = isInStack ? visitUncovered(findColumn(card), visit) : visit();
    counts[card] = 1;
    state.foundations = foundations;
    popFrame();
    return shouldContinue;
  }

  function visitForcedCollection(visit: Visitor): boolean | undefined {
    const { matchings, placed } = state.ranks;
    for (let rank = ACE; rank <= KING; rank++) {
      const locked = getLockedSuits(rank);
      for (let suit = 0; locked >> suit; suit++) {
        if (hasSuit(locked, suit) && !(matchings[rank - 1]! & getCovered(placed[rank - 1]!, 1 << suit)))
          return visitCollection(rank, suit, matchings[rank - 1]!, visit);
      }
    }
    return undefined;
  }

  function visitCollections(visit: Visitor): boolean {
    const { matchings, placed, exposed, collectable } = state.ranks;
    for (let rank = ACE; rank <= KING; rank++) {
      const suits = collectable[rank]! & exposed[rank]!;
      for (let suit = 0; suits >> suit; suit++) {
        if (!hasSuit(suits, suit)) continue;
        const reachable = matchings[rank - 1]! | getReachableMatchings(rank - 1, getLockedSuits(rank) & ~(1 << suit));
        const covering = getCovered(placed[rank - 1]!, 1 << suit);
        if (reachable & ~covering && !visitCollection(rank, suit, reachable & ~covering, visit)) return false;
        // Any other move comes from an arrangement in which the card is still covered.
        if (autoCollect) matchings[rank - 1]! &= covering;
        if (!matchings[rank - 1]) return true;
      }
    }
    return true;
  }

  /** Keeps only the arrangements in which the card of `rank` and `suit` can be lifted. */
  function requireLift(rank: number, suit: number): void {
    const { matchings, placed } = state.ranks;
    matchings[rank - 1]! &= getLiftingMatchings(rank, suit);
    const isAlwaysCovered = !(matchings[rank - 1]! & ~getCovered(placed[rank - 1]!, 1 << suit));
    if (liftsInSuit && isAlwaysCovered) requireLift(rank - 1, suit);
  }

  /** Places the last card of each stack that can move. */
  function visitPlacements(visit: Visitor): boolean {
    const { placed, exposed, liftable } = state.ranks;
    let emptyStackCount = 0;
    for (let column = 0; column < stacks.length; column++) if (!stacks[column]!.id) emptyStackCount++;
    for (let column = 0; column < stacks.length; column++) {
      const rank = getPackedRank(stacks[column]!.card);
      const suit = getPackedSuit(stacks[column]!.card);
      const parentCount = rank === KING ? emptyStackCount : countSuits(exposed[rank + 1]!);
      if (!hasSuit(liftable[rank]!, suit) || parentCount === countSuits(placed[rank]!)) continue;
      const frame = pushFrame();
      frame.placed[rank]! |= 1 << suit;
      if (rank < KING) frame.matchings[rank]! &= getSupported(frame.placed[rank]!, exposed[rank + 1]!);
      requireLift(rank, suit);
      const shouldContinue = visitUncovered(column, visit);
      popFrame();
      if (!shouldContinue) return false;
    }
    return true;
  }

  function visitSuccessors(visit: Visitor): boolean {
    const { matchings } = pushFrame();
    const shouldContinue = visitCollections(visit) && (matchings.includes(0) || visitPlacements(visit));
    popFrame();
    return shouldContinue;
  }

  return { state, loadState, visitForcedCollection, closeState, visitSuccessors };
}
