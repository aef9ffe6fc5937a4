import { getRulesKey, type RuleSet } from '../../engine/rules.ts';
import type { Difficulty } from '../../solver/deal-table.ts';
import type { DealSearchResult } from '../../solver/find-deal.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import type { SolverClient } from '../analysis/solver-client.ts';
import type { SaveFinder } from '../persistence/save-finder.ts';

/** Finds random deals of a difficulty. An easy one can take seconds under toggled rules, so the next is found ahead of time. */
export class DealPrefetcher {
  readonly #solver: SolverClient;
  readonly #finder: SaveFinder;
  #prefetch?: {
    readonly rulesKey: string;
    readonly controller: AbortController;
    readonly search: Promise<DealSearchResult | undefined>;
  };

  constructor(solver: SolverClient, finder: SaveFinder) {
    this.#solver = solver;
    this.#finder = finder;
  }

  async findDeal(difficulty: Difficulty, ruleSet: RuleSet, signal: AbortSignal): Promise<DealSearchResult> {
    const isPrefetched = difficulty === 'easy' && this.#prefetch?.rulesKey === getRulesKey(ruleSet.rules);
    const prefetched = isPrefetched ? await this.#prefetch?.search : undefined;
    return prefetched && prefetched.status !== 'aborted' ? prefetched : this.#search(difficulty, ruleSet, signal);
  }

  /** Starts the search for the easy deal after `currentNumber`. */
  prefetchEasyDeal(ruleSet: RuleSet, currentNumber: number): void {
    this.cancel();
    const controller = new AbortController();
    const search = this.#search('easy', ruleSet, controller.signal, currentNumber).catch(ignoreLoadError);
    this.#prefetch = { rulesKey: getRulesKey(ruleSet.rules), controller, search };
  }

  cancel(): void {
    this.#prefetch?.controller.abort();
    this.#prefetch = undefined;
  }

  #search(difficulty: Difficulty, ruleSet: RuleSet, signal: AbortSignal, ...excluded: number[]): Promise<DealSearchResult> {
    const excludedNumbers = new Set([...this.#finder.listPlayedDeals(ruleSet), ...excluded]);
    return this.#solver.findDeal(difficulty, ruleSet.rules, { signal, excludedNumbers });
  }
}
