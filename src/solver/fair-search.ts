import type { Position } from '../engine/position.ts';
import { getLowestBitIndex } from './bits.ts';
import { hasTwoDecks } from './deck-count.ts';
import { createEndScorer, findCollectableColumn, needsFilledColumns, READY_TO_DEAL, REVEAL, STOCK_LOCKED } from './fair-ends.ts';
import { endsInBlank, sumCosts, type Evaluator } from './fair-evaluator.ts';
import {
  DEAL,
  NO_COLUMN,
  RANK_STEP,
  getHeadRank,
  getPackedRank,
  getPackedSource,
  getPackedTarget,
  packMove,
  type PackedMove,
} from './packed.ts';
import { copyState, type SearchSpace, type SearchState } from './search-space.ts';
import type { Job } from '../util/scheduler.ts';
import { findRunHead, type Stack } from './stack.ts';
import { MAX_STACKS, createStateTable } from './state-table.ts';

/** An upper bound on the number of successors of one position. */
const MAX_SUCCESSORS = 200;
const SCORE_PER_DISTANCE = 2;

/** A move that raises the cost is a longer edge, so the search goes deeper along good moves. */
const getEdgeLength = (costIncrease: number): number => Math.max(1, Math.min(30, 2 + Math.round(costIncrease / 10)));

interface Edge {
  readonly move: PackedMove;
  readonly from: SearchNode;
  /** Without it, the length follows from the cost after the move. */
  readonly length: number | undefined;
}

interface SearchNode {
  readonly state: SearchState;
  readonly id: number;
  readonly cost: number;
  readonly distance: number;
  readonly edge?: Edge;
}

/** The nodes to expand at one distance, and the edges that end there but have not been followed. */
type Level = (SearchNode | Edge)[];

export interface FairLine {
  readonly moves: PackedMove[];
  /** Whether the search visited every reachable position. */
  readonly isExhaustive: boolean;
}

/** Scratch space: a bit for each column that ends in the rank. */
const columnsByRank = new Int32Array(16);

/** Candidate moves, not all legal. Collecting is forced, and only one gap is tried. */
function listCandidateMoves(state: SearchState, space: SearchSpace): PackedMove[] {
  const { stacks } = state;
  const collectableColumn = findCollectableColumn(state, space);
  if (collectableColumn >= 0) return [packMove(collectableColumn, NO_COLUMN, 0)];
  const gap = stacks.lastIndexOf(space.emptyStack);
  columnsByRank.fill(0);
  for (let column = 0; column < stacks.length; column++) columnsByRank[getPackedRank(stacks[column]!.card)]! |= 1 << column;
  const moves = [];
  for (let from = 0; from < stacks.length; from++) {
    const stack = stacks[from]!;
    for (let head = stack; head.id && head !== stack.run.under; head = head.under) {
      let targets = columnsByRank[getPackedRank(head.card) + 1]! | (gap >= 0 && head.under.id ? 1 << gap : 0);
      for (; targets; targets &= targets - 1) moves.push(packMove(from, getLowestBitIndex(targets), head.card));
    }
  }
  return moves;
}

/** Whether moving `head` to `target` only passes the tail of a run in suit to an equal card whose run is no longer. */
const isTailSwap = (head: Stack, target: Stack): boolean =>
  target.card === head.card + RANK_STEP && target.suitedLength < head.suitedLength;

/**
 * Finds the moves to the best end position among at most `2 ** capacityBits`: a win, else a revealed card, else a deal, else a
 * lower cost. The search expands levels of equal distance, and uses only completed levels. An end position within the horizon
 * therefore stays within it after one move, with a better score, so replanning after every move cannot cycle.
 */
export function* createFairSearchJob(
  space: SearchSpace,
  evaluator: Evaluator,
  excludedPositions: readonly Position[],
  capacityBits: number,
): Job<FairLine> {
  const { internState } = createStateTable(capacityBits, space.start.stacks.length);
  const { getBaseScore, getPositionScore } = createEndScorer(space, evaluator);
  const capacity = (1 << capacityBits) - MAX_SUCCESSORS;
  /** The shortest distance to each position, by id. */
  const distances = [0];
  const levels: Level[] = [];
  const state = copyState(space.start);
  let best: SearchNode | undefined;
  let bestScore = Infinity;

  /** Records `state`, which `edge` leads to. */
  function visitState(edge?: Edge): void {
    const id = internState(state.stacks, 0);
    const cost = sumCosts(state.stacks);
    const distance = edge ? edge.from.distance + (edge.length ?? getEdgeLength(cost - edge.from.cost)) : 0;
    if (edge && (distances[id] ?? Infinity) <= distance) return;
    distances[id] = distance;
    const node = { state: copyState(state), id, cost, distance, edge };
    const baseScore = getBaseScore(state);
    if (baseScore > REVEAL && baseScore !== STOCK_LOCKED) (levels[distance] ??= []).push(node);
    if (baseScore > bestScore + REVEAL / 2) return;
    const score = baseScore + getPositionScore(state, baseScore, cost) + distance * SCORE_PER_DISTANCE;
    if (score < bestScore) [best, bestScore] = [node, score];
  }

  function followEdge(edge: Edge): void {
    const { stacks, foundations } = edge.from.state;
    for (let column = 0; column < stacks.length; column++) state.stacks[column] = stacks[column]!;
    state.foundations = foundations;
    if (space.applyMove(state, edge.move)) visitState(edge);
  }

  function expandEagerly(from: SearchNode): void {
    for (const move of listCandidateMoves(from.state, space)) followEdge({ move, from, length: undefined });
  }

  /**
   * Estimates each edge's length, and leaves the edge for the level that it ends in, so that positions beyond the horizon take
   * no capacity. Moves that end a plan are made at once: those that reveal a card, and the cheapest that fills a blocking gap.
   */
  function expandLazily(from: SearchNode): void {
    const { stacks } = from.state;
    let bestFill: Edge | undefined;
    let bestFillCost = Infinity;
    for (const move of listCandidateMoves(from.state, space)) {
      const source = stacks[getPackedSource(move)]!;
      const target = stacks[getPackedTarget(move)];
      if (!target) return followEdge({ move, from, length: 1 });
      const head = findRunHead(source, getHeadRank(move))!;
      if (isTailSwap(head, target)) continue;
      const placed = space.appendCard(target, head.card);
      if (!placed.isLegal) continue;
      const costIncrease = head.under.cost - head.cost + placed.cost - target.cost;
      const edge = { move, from, length: getEdgeLength(costIncrease + evaluator.computeMovePenalty(source, head, target)) };
      if (endsInBlank(head.under)) followEdge(edge);
      else (levels[from.distance + edge.length] ??= []).push(edge);
      if (!target.id && costIncrease < bestFillCost) [bestFill, bestFillCost] = [edge, costIncrease];
    }
    if (bestFill && needsFilledColumns(space)) followEdge(bestFill);
  }

  function buildLine(end: SearchNode | undefined, isExhaustive: boolean): FairLine {
    const moves = end && getBaseScore(end.state) === READY_TO_DEAL ? [DEAL] : [];
    for (let edge = end?.edge; edge; edge = edge.from.edge) moves.unshift(edge.move);
    return { moves, isExhaustive };
  }

  for (const { columns } of excludedPositions.slice(-capacity / 2)) {
    distances[internState(columns.map(space.packColumn), 0)] = 0;
    yield;
  }
  visitState();

  const expandNode = hasTwoDecks(space.rules) ? expandLazily : expandEagerly;
  // The iterators also visit the levels and nodes that are appended during the loops.
  for (const level of levels) {
    const bestOfCompletedLevels = best;
    for (const entry of level ?? []) {
      if ('move' in entry) followEdge(entry);
      else if (entry.distance === distances[entry.id]) {
        expandNode(entry);
        yield;
      }
      if (distances.length > capacity || space.stacksById.length > MAX_STACKS) return buildLine(bestOfCompletedLevels, false);
    }
  }
  return buildLine(best, true);
}
