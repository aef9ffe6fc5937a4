import { MAX_BOARDS, serializeRules, type BoardReference, type SavedGame } from '../../storage/format.ts';
import { getMigratedPlace } from '../../storage/migrations/index.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { parseJson } from '../../storage/text-store.ts';
import { Emitter } from '../../util/emitter.ts';
import { hashText } from '../../util/hash.ts';
import type { DealRequest } from '../dealing/deal-request.ts';
import { getPageName, removeQuery, type PageAddress } from './page-name.ts';

/** The attributes that distinguish one board's saved game from another's. */
export interface BoardIdentity extends DealRequest {
  readonly id: string;
  readonly saveAs?: string;
}

export interface BoardLocator {
  readonly getAddress: () => PageAddress;
  /** Text that distinguishes a board from others with the same identity, such as the heading above it. */
  readonly describeContext?: () => string;
}

/** The slots of the connected boards that have neither `id` nor `save-as`. */
class SlotRegistry extends Set<SaveSlot> {
  readonly changed = new Emitter();
}
const registries = new WeakMap<PlayerData, SlotRegistry>();

function parsePlace(place: string): { pageName: string; id?: unknown; index?: unknown } {
  const parsed = parseJson(place);
  const [pageName, id, index]: unknown[] = Array.isArray(parsed) ? parsed : [];
  return { pageName: String(pageName), id, index };
}

/**
 * Decides which saved games belong to one board: those of its `save-as` name, or else those of its page and identity.
 * Boards with the same identity are distinguished by their context, and failing that by their index.
 */
export class SaveSlot {
  readonly identity: BoardIdentity;
  readonly #storageName: string;
  readonly #locator: BoardLocator;
  readonly #registry: SlotRegistry;
  readonly #setup: string;
  #index = 0;
  #contextHash?: string;

  constructor(data: PlayerData, identity: BoardIdentity, locator: BoardLocator) {
    const { ruleSet, deal } = identity;
    this.identity = identity;
    this.#storageName = data.storageName;
    this.#locator = locator;
    this.#registry = registries.get(data) ?? new SlotRegistry();
    registries.set(data, this.#registry);
    this.#setup = JSON.stringify([ruleSet.variant, serializeRules(ruleSet.rules), deal]);
  }

  /** Emits when a board without `id` or `save-as` is connected or disconnected, which can change who owns a save. */
  get peersChanged(): Emitter {
    return this.#registry.changed;
  }

  /** Takes the first free index, starting from the previous one. */
  register(): void {
    if (this.identity.saveAs || this.identity.id || this.#registry.has(this)) return;
    this.#index = this.#findFreeIndex(this.#index);
    this.#registry.add(this);
    this.#registry.changed.emit();
  }

  unregister(): void {
    if (this.#registry.delete(this)) this.#registry.changed.emit();
  }

  /** During a page transition, the new board is second until the old one is removed. */
  takeLowestIndex(): void {
    this.#index = this.#findFreeIndex(0);
  }

  filterOwnSaves(saves: readonly SavedGame[]): SavedGame[] {
    if (!saves.length) return [];
    const { saveAs, ruleSet, deal } = this.identity;
    const isOwnReference = this.#createReferenceTest();
    // Boards with one `save-as` name share a game, unless one of them asks for other cards.
    const isShareable = (saved: SavedGame) =>
      !!saveAs && saved.rules === serializeRules(ruleSet.rules) && (deal === 'random' || deal === saved.deal);
    return saves.filter((saved) => saved.boards.some((board) => isOwnReference(board, isShareable(saved))));
  }

  isOwnedByPeer(saved: SavedGame): boolean {
    const isOwner = (slot: SaveSlot) => slot.filterOwnSaves([saved]).length > 0;
    return !isOwner(this) && this.#listPeers().some(isOwner);
  }

  /** The saves that would belong here if the page's query were ignored. */
  filterSamePathSaves(saves: readonly SavedGame[]): SavedGame[] {
    if (!saves.length || this.identity.saveAs) return [];
    const ownPageName = getPageName(this.#locator.getAddress());
    const isOnSamePath = ({ place, setup }: BoardReference) => {
      const { pageName, id, index } = parsePlace(place);
      const isSameBoard = setup === this.#setup && id === this.identity.id && index === this.#index;
      return isSameBoard && pageName !== ownPageName && removeQuery(pageName) === removeQuery(ownPageName);
    };
    return saves.filter(({ boards }) => boards.some(isOnSamePath));
  }

  /** The references of earlier addresses stay, so that the game is found at each. */
  addReference(boards: readonly BoardReference[] = []): BoardReference[] {
    const { id, saveAs } = this.identity;
    const hasUniqueContext = !id && !saveAs && !this.#listPeers().some((peer) => peer.#context === this.#context);
    const reference = { place: this.#place, setup: this.#setup, ...(hasUniqueContext && { context: this.#context }) };
    return [...this.removeReference(boards), reference].slice(-MAX_BOARDS);
  }

  removeReference(boards: readonly BoardReference[]): BoardReference[] {
    const isOwnReference = this.#createReferenceTest();
    return boards.filter((board) => !isOwnReference(board, !!this.identity.saveAs));
  }

  #createReferenceTest(): (board: BoardReference, ignoresSetup: boolean) => boolean {
    const { id, saveAs } = this.identity;
    const address = this.#locator.getAddress();
    const [ownPlace, ownPageName] = [this.#place, getPageName(address)];
    const migratedPlace = getMigratedPlace({
      ...this.identity,
      storageName: this.#storageName,
      index: this.#index,
      url: address.url,
    });
    return ({ place, setup, context }, ignoresSetup) => {
      if (place === migratedPlace) return true;
      if (setup !== this.#setup && !ignoresSetup) return false;
      if (id || saveAs || !context) return place === ownPlace;
      const contextOwners = [this, ...this.#listPeers()].filter((slot) => slot.#context === context);
      if (contextOwners.length !== 1) return place === ownPlace;
      return contextOwners[0] === this && parsePlace(place).pageName === ownPageName;
    };
  }

  #listPeers(): SaveSlot[] {
    return [...this.#registry].filter((slot) => slot !== this && slot.#setup === this.#setup);
  }

  #findFreeIndex(start: number): number {
    const usedIndexes = new Set(this.#listPeers().map((peer) => peer.#index));
    let index = start;
    while (usedIndexes.has(index)) index++;
    return index;
  }

  get #context(): string {
    return (this.#contextHash ??= hashText(this.#locator.describeContext?.() ?? ''));
  }

  get #place(): string {
    const { id, saveAs } = this.identity;
    return JSON.stringify(saveAs ? [saveAs] : [getPageName(this.#locator.getAddress()), id, this.#index]);
  }
}
