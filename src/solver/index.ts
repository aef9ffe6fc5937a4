export type { Advice, AdviseOptions } from './advise.ts';
export { advise, solve } from './checked.ts';
export type { HintReason } from './reason.ts';
export type { Solution, SolveOptions } from './solve.ts';
