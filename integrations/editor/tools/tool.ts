import { type LineShift, type Pile, type Position } from '../../../src/authoring/index.ts';
import { refusal, type Move, type Rules } from '../../../src/engine/index.ts';
import { type Draft } from '../model/draft.ts';
import type { Prose } from '../model/prose.ts';
import { getPileCards, type SetupLocation } from '../model/setup.ts';
import { labels } from '../model/labels.ts';
import type { CanvasModel } from '../views/canvas.ts';

/** A status message, with an optional action. */
export interface EditorNotice {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
}

/** The editor interface that a tool uses. */
export interface ToolContext {
  readonly draft: Draft;
  /** Consecutive changes with the same `fieldName` form one undo step. */
  change(draft: Draft, fieldName?: string): void;
  /** A change that inserts or removes steps of the line. */
  changeLine(draft: Draft, shift: LineShift): void;
  /** Shows `notice` until the next change. Without one, only requests a render. */
  showNotice(notice?: EditorNotice): void;
  renderProseField(prose: Prose): unknown;
}

/** A tool's rendered content. */
export interface ToolView {
  readonly help: string;
  /** Rendered above the canvas. */
  readonly choices?: unknown;
  readonly canvas: CanvasModel;
  readonly panel: unknown;
}

export interface Tool {
  /** Undefined if the draft has no valid position. */
  createView(context: ToolContext): ToolView | undefined;
}

/** Undefined for a drop on the stock or the waste, which notation cannot express. */
function createMove(position: Position, { pile: from, index = 0 }: SetupLocation, to: Pile): Move | undefined {
  if (from === 'stock') return { type: 'deal' };
  if (from === 'foundation') {
    const card = position.foundations[index];
    return card && typeof to === 'number' ? { type: 'return', card, to } : undefined;
  }
  if (to === 'foundation') return { type: 'collect', from };
  return typeof to === 'number' ? { type: 'move', from, to, count: getPileCards(position, from).length - index } : undefined;
}

/** A canvas model that accepts any move. `onMove` also receives the refusal message of an illegal one. */
export const createMoveInput = (
  position: Position,
  rules: Rules,
  onMove: (move: Move, refused?: string) => void,
): CanvasModel => ({
  setup: position,
  rules,
  onDrop(from, to) {
    const move = createMove(position, from, to);
    if (!move) return;
    const reason = refusal(position, move, rules);
    onMove(move, reason && labels.getText(reason));
  },
});
