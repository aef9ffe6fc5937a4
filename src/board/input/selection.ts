import { getSuit, KING } from '../../engine/cards.ts';
import { getRefusal } from '../../engine/moves.ts';
import type { Pile } from '../../engine/piles.ts';
import type { BoardHost, Scene } from '../scene.ts';
import {
  createMove,
  formatSelectedCards,
  getHeadCard,
  getPickUpRefusal,
  isSameSelection,
  listChoices,
} from './selected-cards.ts';
import type { SelectedCards, Target } from './selected-cards.ts';

/** The selected cards. Taps, drags and keys all select and move through it. */
export class Selection {
  readonly #getScene: () => Scene;
  readonly #host: BoardHost;
  readonly #onChange: () => void;
  #selectedCards?: SelectedCards;

  constructor(scene: () => Scene, host: BoardHost, onChange: () => void) {
    this.#getScene = scene;
    this.#host = host;
    this.#onChange = onChange;
  }

  get selectedCards(): SelectedCards | undefined {
    return this.#selectedCards;
  }

  /** The legal targets of the selected cards. */
  get targets(): Target[] {
    return this.#selectedCards ? this.#listTargets(this.#selectedCards) : [];
  }

  listChoices(pile: Pile): SelectedCards[] {
    const { position, rules } = this.#getScene();
    return listChoices(pile, position, rules);
  }

  /** Selects `cards`, or reports why they cannot move. */
  pickUp(cards: SelectedCards): boolean {
    const { position, rules } = this.#getScene();
    const reason = getPickUpRefusal(cards, position, rules);
    this.#setSelectedCards(reason ? undefined : cards);
    if (reason) this.#host.reportRefusal(reason);
    else this.#host.reportSelection(cards.from);
    return !reason;
  }

  /** Selects `cards`, and announces them. */
  select(cards: SelectedCards): void {
    const { position } = this.#getScene();
    if (this.pickUp(cards)) this.#host.announce((t) => t('picked', { cards: formatSelectedCards(t, cards, position) }));
  }

  clear(): void {
    this.#setSelectedCards(undefined);
  }

  /** Moves the selected cards to `target`. With `allowsOtherChoice`, any cards of their pile that fit there move. */
  moveTo(target: Target, allowsOtherChoice = false): boolean {
    const selected = this.#selectedCards;
    if (!selected) return false;
    const otherChoices = allowsOtherChoice ? this.listChoices(selected.from).reverse() : [];
    const cards = [selected, ...otherChoices].find((each) => this.#isLegalTarget(each, target)) ?? selected;
    const move = createMove(cards, target);
    this.clear();
    if (!move) return false;
    if (target !== 'foundation' || !this.#exceedsCollection(cards)) return this.#host.tryMove(move);
    this.#host.reportRefusal('not-next');
    return false;
  }

  /** Puts the selected cards back, after a drop on a pile that takes none. */
  refuseDrop(pile: 'stock' | 'waste'): void {
    this.clear();
    this.#host.reportRefusal(`${pile}-target`);
  }

  /** A tap on `pile`, or on no pile at all. `tapped` are the cards from the tapped one on. */
  handleTap(pile: Pile | undefined, tapped?: SelectedCards, isKey = false): void {
    const { selectedCards: cards } = this;
    const { position, tap } = this.#getScene();
    if (pile === 'stock') {
      this.clear();
      this.#host.tryMove({ type: 'deal' });
    } else if (cards && pile !== undefined && pile !== 'waste' && pile !== cards.from) {
      const isRefused = !this.moveTo(pile, isKey) && this.#getScene().position === position;
      // A tap on an illegal column often means that the player wants to select that card instead.
      if (isRefused && tapped && pile !== 'foundation' && !isKey && this.#listTargets(tapped).length) this.pickUp(tapped);
    } else if (!tapped) this.clear();
    else if (isSameSelection(tapped, cards)) this.#moveToBestTarget(tapped);
    // One stray tap must not take a card back from its foundation.
    else if (isKey || tap === 'select' || pile === 'foundation') this.select(tapped);
    else if (this.pickUp(tapped)) this.#moveToBestTarget(tapped);
  }

  /** Prefers the foundations, then a card of the same suit, then any card, then an empty column. */
  #moveToBestTarget(cards: SelectedCards): void {
    const { position } = this.#getScene();
    const head = getHeadCard(cards, position);
    const getPriority = (target: Target) => {
      if (target === 'foundation') return 0;
      const card = position.columns[target]?.cards.at(-1);
      if (!card || !head) return 3;
      return getSuit(card) === getSuit(head) ? 1 : 2;
    };
    const [best] = this.targets.sort((a, b) => getPriority(a) - getPriority(b));
    if (best !== undefined) this.moveTo(best);
    else {
      this.clear();
      this.#host.reportRefusal('no-move');
    }
  }

  #listTargets(cards: SelectedCards): Target[] {
    const piles = ['foundation' as const, ...this.#getScene().position.columns.keys()];
    return piles.filter((pile) => this.#isLegalTarget(cards, pile));
  }

  /** Collecting takes a fixed number of cards, which must include all selected ones. */
  #exceedsCollection({ count }: SelectedCards): boolean {
    return count > (this.#getScene().rules.goal === 'runs' ? KING : 1);
  }

  #isLegalTarget(cards: SelectedCards, target: Target): boolean {
    const { position, rules } = this.#getScene();
    const move = createMove(cards, target);
    return !!move && !getRefusal(position, move, rules) && !(target === 'foundation' && this.#exceedsCollection(cards));
  }

  #setSelectedCards(cards?: SelectedCards): void {
    this.#selectedCards = cards;
    this.#onChange();
  }
}
