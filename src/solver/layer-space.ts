// Positions with no stock, as the cards that are not placed and one layer of arrangements for each rank. A state stands for each
// choice of one arrangement from every layer that leaves enough gaps.
import { ACE, KING, SUITS } from '../engine/cards.ts';
import { ACE_LIFTS, createLayerMoves } from './layer-moves.ts';
import { IN_GAP, type Layer, type LayerPool } from './layers.ts';
import { hasSuit, type SuitSet } from './matchings.ts';
import { getPackedRank, getPackedSuit } from './packed.ts';
import { isPlaced, type Stack } from './stack.ts';

export interface LayerState {
  /** Each ends in the last card of its column that is not placed. */
  readonly stacks: Stack[];
  /** By the rank of the children. The layer at index zero stays without any. */
  readonly layers: Layer[];
  /** The suits whose runs were collected since the state was loaded. */
  readonly collectedSuits: SuitSet;
}

export interface LayerSpace {
  readonly loadState: (stacks: readonly Stack[]) => LayerState;
  /** Adds the arrangements that reversible moves reach. */
  readonly closeState: (state: LayerState) => LayerState;
  /**
   * Partitions the lowest layer of `state` in which reversible moves cannot make the arrangements alike, or returns undefined.
   * `closed` is the result of `closeState`, in which one such arrangement may profit from what only another allows.
   */
  readonly splitState: (state: LayerState, closed: LayerState) => LayerState[] | undefined;
  /** Calls `visit` with each result of an irreversible move from a closed `state`. Returns false as soon as `visit` does. */
  readonly visitSuccessors: (state: LayerState, visit: (successor: LayerState) => boolean) => boolean;
}

/** Negative if `state` stands for no position. */
export function countSpareGaps({ stacks, layers }: LayerState): number {
  let count = 0;
  for (const stack of stacks) if (!stack.id) count++;
  for (const layer of layers) count -= layer.minGapCount;
  return count;
}

/** For one deck in four suits, under `goal="runs"`, `empty-column="any"` and `group-move="same-suit"`. */
export function createLayerSpace(pool: LayerPool): LayerSpace {
  const { emptyLayer, addParent, addChild, placeChild, removeSuit, keepFree, keepInSuit } = pool;
  const { closeLayer, getParentLifts, splitLayer } = createLayerMoves(pool);

  /** Sets `column` to `stack`, and moves the placed cards at its end into the layers. */
  function exposeStack(state: LayerState, column: number, stack: Stack): void {
    const { stacks, layers } = state;
    stacks[column] = stack;
    if (!stack.id) return;
    const { card, under } = stack;
    const rank = getPackedRank(card);
    layers[rank - 1] = addParent(layers[rank - 1]!, getPackedSuit(card));
    if (!isPlaced(stack)) return;
    layers[rank] = addChild(layers[rank]!, getPackedSuit(card), under.id ? getPackedSuit(under.card) : IN_GAP);
    exposeStack(state, column, under);
  }

  function loadState(stacks: readonly Stack[]): LayerState {
    const state = { stacks: [...stacks], layers: Array<Layer>(KING + 1).fill(emptyLayer), collectedSuits: 0 };
    for (const [column, stack] of stacks.entries()) exposeStack(state, column, stack);
    return state;
  }

  function closeState(state: LayerState): LayerState {
    const layers = [...state.layers];
    const spareGapCount = countSpareGaps(state);
    for (let rank = ACE, liftsId = ACE_LIFTS; rank < KING; rank++) {
      const { minGapCount } = layers[rank]!;
      layers[rank] = closeLayer(layers[rank]!, liftsId, spareGapCount);
      // A gap that this layer frees is spare for every other.
      if (layers[rank]!.minGapCount < minGapCount) return closeState({ ...state, layers });
      liftsId = getParentLifts(layers[rank]!, liftsId);
    }
    return { ...state, layers };
  }

  function splitState(state: LayerState, closed: LayerState): LayerState[] | undefined {
    const spareGapCount = countSpareGaps(closed);
    for (let rank = ACE, liftsId = ACE_LIFTS; rank < KING; rank++) {
      const parts = splitLayer(state.layers[rank]!, liftsId, closed.layers[rank]!.minGapCount + spareGapCount);
      if (parts.length > 1) return parts.map((part) => ({ ...state, layers: state.layers.with(rank, part) }));
      liftsId = getParentLifts(closed.layers[rank]!, liftsId);
    }
    return undefined;
  }

  function collectRun(state: LayerState, suit: number): LayerState | undefined {
    for (let rank = ACE; rank < KING; rank++) if (!keepInSuit(state.layers[rank]!, suit).arrangements.length) return undefined;
    const layers = state.layers.map((layer, rank) => (rank >= ACE && rank < KING ? keepInSuit(layer, suit) : layer));
    if (countSpareGaps({ ...state, layers }) < 0) return undefined;
    const successor = {
      stacks: [...state.stacks],
      layers: layers.map((layer) => removeSuit(layer, suit)),
      collectedSuits: state.collectedSuits | (1 << suit),
    };
    const column = state.stacks.findIndex(({ card }) => getPackedRank(card) === KING && getPackedSuit(card) === suit);
    if (column >= 0) exposeStack(successor, column, state.stacks[column]!.under);
    return successor;
  }

  /** Moves the last card of `column` with each run that it may head. */
  function visitMoves(state: LayerState, column: number, visit: (successor: LayerState) => boolean): boolean {
    const { card, under } = state.stacks[column]!;
    const rank = getPackedRank(card);
    const suit = getPackedSuit(card);
    const runLayers = [...state.layers];
    let spareGapCount = countSpareGaps(state);
    for (let lowerRank = rank - 1; lowerRank >= 0 && spareGapCount >= 0; lowerRank--) {
      const layer = runLayers[lowerRank]!;
      const endLayer = keepFree(layer, suit);
      const freeGapCount = spareGapCount + layer.minGapCount - endLayer.minGapCount;
      const targetLayer = freeGapCount < 0 ? undefined : placeChild(runLayers[rank]!, suit, freeGapCount);
      if (targetLayer?.arrangements.length) {
        const successor = { ...state, stacks: [...state.stacks], layers: runLayers.with(lowerRank, endLayer) };
        successor.layers[rank] = targetLayer;
        exposeStack(successor, column, under);
        if (!visit(successor)) return false;
      }
      runLayers[lowerRank] = keepInSuit(layer, suit);
      spareGapCount += layer.minGapCount - runLayers[lowerRank]!.minGapCount;
    }
    return true;
  }

  function visitSuccessors(state: LayerState, visit: (successor: LayerState) => boolean): boolean {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const successor = hasSuit(state.layers[0]!.parents, suit) && collectRun(state, suit);
      if (successor && !visit(successor)) return false;
    }
    return state.stacks.every((stack, column) => !stack.id || visitMoves(state, column, visit));
  }

  return { loadState, closeState, splitState, visitSuccessors };
}
