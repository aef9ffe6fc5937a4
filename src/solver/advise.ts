import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { loadBackend, type Backend } from './backend.ts';
import { createExplanationJob, type Explanation } from './reason.ts';
import { runInSlices, type Job } from '../util/scheduler.ts';
import { maskUnseenCards } from './visible.ts';

export interface Advice extends Explanation {
  /** The moves up to the next unseen card, or to the win. */
  readonly moves: readonly Move[];
}

export interface AdviseOptions {
  /** Aborting it ends the search with null. */
  readonly signal?: AbortSignal;
}

function* createAdviceJob({ createPlanJob }: Backend, masked: Position, rules: Rules): Job<Advice | undefined> {
  const { moves, isComplete } = yield* createPlanJob(masked, rules);
  if (!isComplete) return undefined;
  const explanation = yield* createExplanationJob(masked, moves, rules);
  return explanation && { moves, ...explanation };
}

export async function advise(position: Position, rules: Rules, options?: AdviseOptions): Promise<Advice | null> {
  const job = createAdviceJob(await loadBackend(rules), maskUnseenCards(position, rules), rules);
  return (await runInSlices(job, { signal: options?.signal })) ?? null;
}
