// Sentences that explain a refused move.
import { getStatus, isStockLocked, type Reason } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { createMessage, type Message } from './message.ts';

/** The refusals of input that is not a move: a tapped card with no legal target, and a drop on the stock or the waste. */
export type InputReason = 'no-move' | 'stock-target' | 'waste-target';

/** Explains a refusal in `position`. */
export function describeRefusal(reason: Reason | InputReason, position: Position, rules: Rules): Message {
  if (reason === 'not-a-run' && rules.build === 'alternate-color') return createMessage('notAlternating');
  if (reason !== 'empty-column') return createMessage(reason);
  // `empty-column` tells the player to fill the columns, which is impossible in these two cases.
  if (isStockLocked(position, rules)) return createMessage('stockLocked');
  return createMessage(getStatus(position, rules) === 'stuck' ? 'stockBlocked' : reason);
}
