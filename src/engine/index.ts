export type { Card, Suit } from './cards.ts';
export {
  dailyDeal,
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  parseLine,
  parseMove,
  parsePosition,
  play,
  refusal,
  status,
} from './checked.ts';
export { parseDealNumber } from './deal.ts';
export { SpideretteError } from './error.ts';
export type { Reason, Status } from './moves.ts';
export type { Column, Move, PositionInput as Position } from './position.ts';
export { rulesFor, TOGGLES, VARIANTS, type Rules, type Variant } from './rules.ts';
