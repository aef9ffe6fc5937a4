import { signal } from '@preact/signals-core';
import type { Rules } from '../../engine/rules.ts';
import { getPlayerData } from '../../platform/page.ts';
import { watchVisibility } from '../../platform/visibility.ts';
import { DayClock } from '../../session/dealing/day-clock.ts';
import { BoardStatistics } from '../../session/persistence/board-statistics.ts';
import { PlayerData } from '../../storage/player-data.ts';
import type { Unsubscribe } from '../../util/emitter.ts';
import { isEqual } from '../../util/equality.ts';
import type { Companion } from './companion.ts';
import { CompanionView, type Subject } from './companion-view.ts';

export interface PlayerRecord {
  readonly statistics: BoardStatistics;
  readonly data: PlayerData;
  /** Says that some results could not be read. */
  readonly warning?: string;
}

/** A view of the current day and the player's results. It reads them itself, so it needs no game. */
export abstract class PlayerView<Element extends Companion, Content> extends CompanionView<Element, Content> {
  readonly #dayClock = new DayClock(() => undefined);
  /** Stands for `storage="none"`. */
  readonly #emptyData = new PlayerData('');
  readonly #rules = signal<Rules>();
  #source?: { readonly data: PlayerData; readonly statistics: BoardStatistics; readonly stopWatching: Unsubscribe };
  #loading?: Promise<unknown>;
  #stopWatchingPage?: () => void;

  override connect(): void {
    super.connect();
    const onReturn = () => {
      this.#dayClock.tick();
      void this.#reload();
    };
    this.#stopWatchingPage = watchVisibility(this.element, { onChange: () => undefined, onReturn });
  }

  override disconnect(): void {
    super.disconnect();
    this.#dayClock.setRunning(false);
    this.#stopWatchingPage?.();
    this.#source?.stopWatching();
    this.#source = undefined;
  }

  override async waitUntilReady(): Promise<unknown> {
    return this.#loading;
  }

  protected selectToday({ values, ui }: Subject): string {
    this.#dayClock.setTimeZone(values.timeZone ?? ui?.session.config?.values.timeZone);
    this.#dayClock.setRunning(this.element.isConnected);
    return this.#dayClock.today;
  }

  protected selectRecord(subject: Subject): PlayerRecord {
    const { t, ruleSet } = subject;
    const data = this.#getData(subject);
    this.selectToday(subject);
    if (!isEqual(this.#rules.peek(), ruleSet.rules)) this.#rules.value = ruleSet.rules;
    if (this.#source?.data !== data) {
      this.#source?.stopWatching();
      const statistics = new BoardStatistics(() => this.#rules.value, data, this.#dayClock);
      this.#source = { data, statistics, stopWatching: this.element.isConnected ? data.watchOtherTabs() : () => undefined };
      this.#loading = Promise.resolve().then(() => this.#reload());
    }
    return { data, statistics: this.#source.statistics, warning: data.results.isReadFailing ? t('storageStalled') : undefined };
  }

  #getData({ values: { storage }, ui }: Subject): PlayerData {
    if (storage === undefined && ui) return ui.session.fullGame?.persistence.data ?? this.#emptyData;
    return storage === null ? this.#emptyData : getPlayerData(storage ?? 'default');
  }

  #reload(): Promise<unknown> | undefined {
    this.#source?.data.games.reload();
    return this.#source?.data.results.load();
  }
}
