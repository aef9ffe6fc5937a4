// A browser profile and its tabs, in memory, around the real session.
import { setImmediate as waitForNextTask } from 'node:timers/promises';
import { readConfig } from '../../src/attributes/config.ts';
import { parseMove } from '../../src/engine/move-notation.ts';
import { toGameState } from '../../src/game/game-state.ts';
import { getPosition } from '../../src/game/game.ts';
import { DemoController } from '../../src/session/demo/demo-controller.ts';
import { BoardStatistics } from '../../src/session/persistence/board-statistics.ts';
import { Session } from '../../src/session/session.ts';
import { LazyModule } from '../../src/util/lazy-module.ts';
import { PlayerData } from '../../src/storage/player-data.ts';
import games from '../cases/games.json' with { type: 'json' };

const extensions = new LazyModule(async () => ({ DemoController, BoardStatistics }));
await extensions.load();

/** The line that wins deal 2 of `variant`. */
export const getWinningLine = (variant) =>
  games.find((game) => game.variant === variant && game.deal === 2 && game.status === 'won').moves.split(' ');

/** The errors that listeners threw, from a mock of `console.error`. Node's own warnings are logged there too. */
export const getLoggedErrors = ({ mock }) =>
  mock.calls.map((call) => call.arguments[0]).filter((logged) => logged instanceof Error);

/** `onWrite` returns false to drop the write. */
const createStorage = (map, onWrite) => ({
  get length() {
    return map.size;
  },
  key: (index) => [...map.keys()][index],
  getItem: (key) => map.get(key) ?? null,
  setItem: (key, text) => onWrite(key) && map.set(key, text),
  removeItem: (key) => map.has(key) && onWrite(key) && map.delete(key),
});

export class Profile {
  local = new Map();
  database = new Map();
  tabs = new Set();

  openTab(attributes = {}, path = '/', sessionStorage = new Map()) {
    return new Tab(this, attributes, path, sessionStorage);
  }

  closeAllTabs() {
    for (const tab of this.tabs) tab.crash();
  }
}

class Tab {
  storageListeners = new Set();

  constructor(profile, attributes, path, sessionStorage) {
    Object.assign(this, { profile, attributes, path, sessionStorage });
    profile.tabs.add(this);
    const dataByName = new Map();
    const getPlayerData = (name) => dataByName.getOrInsertComputed(name, () => new PlayerData(name, this.#createDevice()));
    this.session = new Session({
      getAddress: () => ({ url: new URL(this.path, 'http://localhost') }),
      getPlayerData,
      extensions,
    });
    this.store = this.session.store;
    this.store.setVisibility({ isConnected: true, isOnScreen: true });
    this.setAttributes({});
  }

  get isOpen() {
    return this.profile.tabs.has(this);
  }

  get state() {
    return toGameState(this.store.game);
  }

  get stats() {
    return this.session.stats;
  }

  /** Wins and games, as in `3/5`. */
  get record() {
    return `${this.stats.won}/${this.stats.played}`;
  }

  get data() {
    return this.session.fullGame.persistence.data;
  }

  setAttributes(attributes) {
    this.attributes = { ...this.attributes, ...attributes };
    this.session.configure(readConfig(this.attributes), '');
  }

  playMoves(line) {
    return line.every((text) => this.store.move(parseMove(text, getPosition(this.store.game), this.store.game.rules)));
  }

  dealGame(deal) {
    this.session.dealGame({ deal, ruleSet: this.store.game, isChosen: true });
  }

  async exportText() {
    return JSON.stringify(await this.session.exportData());
  }

  /** Imports the current data of another tab. */
  async importFrom(source, options) {
    const summary = await this.session.importData(await source.exportText(), options);
    await this.waitUntilIdle();
    return summary;
  }

  async waitUntilIdle() {
    for (let round = 0; round < 3; round++) await Promise.all([this.session.pendingWork.waitUntilIdle(), waitForNextTask()]);
    return this;
  }

  /** No further write reaches the profile, not even one that has started. */
  crash() {
    this.profile.tabs.delete(this);
    this.store.setVisibility({ isConnected: false });
  }

  close() {
    this.store.setVisibility({ isPageVisible: false });
    this.crash();
  }

  reload() {
    this.close();
    return this.profile.openTab(this.attributes, this.path, this.sessionStorage);
  }

  #createDevice() {
    const { profile } = this;
    const notifyOtherTabs = (key) => {
      const otherTabs = [...profile.tabs].filter((tab) => tab !== this);
      for (const tab of otherTabs) void waitForNextTask().then(() => tab.storageListeners.forEach((listener) => listener(key)));
      return true;
    };
    return {
      getLocalStorage: () => createStorage(profile.local, (key) => this.isOpen && notifyOtherTabs(key)),
      getSessionStorage: () => createStorage(this.sessionStorage, () => this.isOpen),
      watch: (listener) => {
        this.storageListeners.add(listener);
        return () => this.storageListeners.delete(listener);
      },
      database: {
        read: async (prefixes) => {
          await waitForNextTask();
          return [...profile.database].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix)));
        },
        update: async (updaters) => {
          await waitForNextTask();
          for (const [key, updateRecord] of this.isOpen ? updaters : []) {
            const stored = profile.database.get(key);
            profile.database.set(key, updateRecord(stored) ?? stored);
          }
        },
      },
    };
  }
}
