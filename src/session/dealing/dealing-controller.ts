import { isSameRuleSet } from '../../engine/rules.ts';
import type { StoreEvent } from '../../game/events.ts';
import { createGame, generateRandomUint32, isInProgress, type Game } from '../../game/game.ts';
import type { Difficulty } from '../../solver/deal-table.ts';
import { createMessage } from '../../text/message.ts';
import type { SaveFinder } from '../persistence/save-finder.ts';
import type { SessionServices } from '../services.ts';
import type { SettingValues } from '../settings.ts';
import type { DayClock } from './day-clock.ts';
import { DealPrefetcher } from './deal-prefetcher.ts';
import { getDailyRuleSet, getRequestedDay, getRequestedNumber, type DealRequest } from './deal-request.ts';

/** Starts full games: a saved one, a daily one, a numbered one, or a random one of the chosen difficulty. */
export class DealingController {
  readonly #services: SessionServices;
  readonly #finder: SaveFinder;
  readonly #dayClock: DayClock;
  readonly #prefetcher: DealPrefetcher;
  /** The search for a random deal. It restarts when the board is connected again. */
  #search?: { readonly request: DealRequest; readonly controller: AbortController };
  /** The difficulty setting at the time of the latest deal. */
  #difficulty: SettingValues['deals'] = 'any';

  constructor(services: SessionServices, finder: SaveFinder, dayClock: DayClock) {
    this.#services = services;
    this.#finder = finder;
    this.#dayClock = dayClock;
    this.#prefetcher = new DealPrefetcher(services.solver, finder);
  }

  /** Resumes the board's saved game, or else deals what the page asks for. The current game is put aside. */
  openGame({ deal, ruleSet }: DealRequest): void {
    const { store, settings } = this.#services;
    const game = this.#finder.findResumableGame();
    this.#difficulty = settings.values.deals;
    if (game) return store.start(game, { cause: 'resumed' });
    const isDaily = !!getRequestedDay(deal, this.#dayClock.today);
    this.dealGame({ deal, ruleSet: (!isDaily && this.#finder.findLastRuleSet()) || ruleSet, keepsGame: true });
  }

  dealGame(request: DealRequest): void {
    const { settings, pendingWork } = this.#services;
    const { deal, ruleSet } = request;
    const day = getRequestedDay(deal, this.#dayClock.today);
    const difficulty = (this.#difficulty = settings.values.deals);
    this.cancelSearch();
    if (this.isDealInProgress(request)) this.#continueGame(request, day);
    else if (day) this.#startGame(this.#finder.findDailyGame(ruleSet, day), request);
    else if (typeof deal === 'number') this.#startGame(this.#finder.createNumberedGame(ruleSet, deal), request);
    else if (difficulty === 'any') this.#startGame(createGame(ruleSet, generateRandomUint32(), { isRandom: true }), request);
    else void pendingWork.track(this.#searchForDeal(difficulty, request));
  }

  /** Whether the current game has the cards and rules of `request`. */
  isCurrentDeal(request: DealRequest): boolean {
    const { game } = this.#services.store;
    return (
      !!game && isSameRuleSet(game, request.ruleSet) && getRequestedNumber(request, this.#dayClock.today) === game.dealNumber
    );
  }

  /** Whether `request` asks for the game in progress, and therefore gives nothing up. */
  isDealInProgress(request: DealRequest): boolean {
    const { game } = this.#services.store;
    return !!game && isInProgress(game) && this.isCurrentDeal(request);
  }

  dispose(): void {
    this.cancelSearch();
    this.#prefetcher.cancel();
  }

  cancelSearch(): void {
    this.#search?.controller.abort();
    this.#search = undefined;
  }

  /** Replaces an untouched random deal after a change of the difficulty setting. */
  applyDifficulty(): void {
    const { store, settings } = this.#services;
    const { game, isActive } = store;
    const { deals } = settings.values;
    if (deals === this.#difficulty || !isActive) return;
    if (this.#search) this.dealGame(this.#search.request);
    else if (deals !== 'any' && game?.isRandom && game.stage === 'dealt') this.dealGame({ deal: 'random', ruleSet: game });
  }

  /** Replaces an untouched "Today's deal" when the date changes, in either direction. A deal that was asked for by date stays. */
  applyCurrentDay(pageRequest: DealRequest): void {
    const { game } = this.#services.store;
    const isUntouchedDaily = game?.stage === 'dealt' && game.day !== null && game.day === game.dealtOn;
    if (isUntouchedDaily && game.day !== this.#dayClock.today && typeof pageRequest.deal !== 'object') {
      this.dealGame({ deal: 'daily', ruleSet: getDailyRuleSet(pageRequest, game) });
    }
  }

  handleStoreEvent(event: StoreEvent): void {
    const { store, pendingWork } = this.#services;
    const search = this.#search;
    if (!store.isActive) this.#prefetcher.cancel();
    if (!search) return;
    // A player who moves has accepted the current cards, and was not asked about giving that game up.
    if (event.type === 'start' || event.type === 'move') this.cancelSearch();
    if (event.type !== 'visibility') return;
    if (!store.isActive) search.controller.abort();
    else if (search.controller.signal.aborted) {
      // Deferred, because the store is still emitting.
      void pendingWork.track(
        Promise.resolve().then(() => this.#search === search && store.isActive && this.dealGame(search.request)),
      );
    }
  }

  #continueGame({ scoreToBeat, isShared }: DealRequest, day?: string): void {
    const { store } = this.#services;
    if (day) store.updateGame({ day, dealtOn: this.#dayClock.today });
    if (scoreToBeat) store.updateGame({ scoreToBeat });
    if (!day && !isShared) store.restart();
  }

  #startGame(game: Game, { isChosen, keepsGame, scoreToBeat }: DealRequest): void {
    const cause = game.stage === 'dealt' ? 'dealt' : 'resumed';
    this.#services.store.start(
      { ...game, scoreToBeat: scoreToBeat ?? game.scoreToBeat },
      { cause, isChosen, abandonsGame: !keepsGame },
    );
  }

  async #searchForDeal(difficulty: Difficulty, request: DealRequest): Promise<void> {
    const { store, notices } = this.#services;
    const { ruleSet, keepsGame, isChosen } = request;
    const { game } = store;
    // An untouched game under the same rules stays playable during the search, unless the player has asked to leave it.
    if (game?.stage !== 'dealt' || isChosen || keepsGame || !isSameRuleSet(game, ruleSet)) store.waitForDeal(ruleSet, !keepsGame);
    const controller = new AbortController();
    this.#search = { request, controller };
    const result = await notices
      .showProgress(this.#prefetcher.findDeal(difficulty, ruleSet, controller.signal))
      .catch((error: unknown) => notices.showLoadError(error, () => this.dealGame(request)));
    if (!result || controller.signal.aborted) return;
    const dealNumber = result.status === 'found' ? result.dealNumber : generateRandomUint32();
    this.#startGame(createGame(ruleSet, dealNumber, { isRandom: true }), request);
    if (difficulty === 'easy' && store.isActive) this.#prefetcher.prefetchEasyDeal(ruleSet, dealNumber);
    if (result.status !== 'found') notices.show({ text: createMessage(difficulty === 'easy' ? 'noEasyDeal' : 'noWinnableDeal') });
  }
}
