import type { Pile } from '../../engine/piles.ts';
import { createMessage } from '../../text/message.ts';
import type { BoardHost, Scene } from '../scene.ts';
import { formatSelectedCards, isSameSelection, type SelectedCards } from './selected-cards.ts';
import type { Selection } from './selection.ts';

/** The members of the board that keyboard input uses. */
interface KeyInputTarget {
  readonly scene: Scene;
  readonly selection: Selection;
  /** In reading order. */
  readonly piles: readonly Pile[];
  focus(): void;
}

/** The pile of a digit or of W. 0 is column 10. */
function getNamedPile(key: string): Pile | undefined {
  if (key === 'w') return 'waste';
  return /^\d$/.test(key) ? (Number(key) || 10) - 1 : undefined;
}

/** Keyboard input: the focused pile, and which of its cards to select. */
export class KeyInput {
  readonly #board: KeyInputTarget;
  readonly #host: BoardHost;
  pile: Pile = 0;
  /** The index into the focused pile's choices. */
  #choiceIndex = 0;

  constructor(board: KeyInputTarget, host: BoardHost) {
    this.#board = board;
    this.#host = host;
  }

  /** The cards that Enter would pick up. */
  get focusedCards(): SelectedCards | undefined {
    const { selection } = this.#board;
    if (selection.selectedCards?.from === this.pile) return selection.selectedCards;
    // With cards selected, Enter puts them down. The waste takes none, so there it picks up.
    if (selection.selectedCards && this.pile !== 'waste') return undefined;
    const choices = selection.listChoices(this.pile);
    return choices[this.#choiceIndex] ?? choices.at(-1);
  }

  /** Returns whether the key is one of the board's. */
  handleKey(key: string): boolean {
    const { selection, piles, scene } = this.#board;
    const index = piles.indexOf(this.pile);
    const nextPile = { ArrowLeft: index - 1, ArrowRight: (index + 1) % piles.length, Home: 0, End: -1 }[key];
    const choiceStep = { ArrowUp: -1, ArrowDown: 1 }[key];
    const namedPile = getNamedPile(key);
    if (nextPile !== undefined) this.#focusPile(piles.at(nextPile) ?? this.pile);
    else if (!scene.tap) return false;
    else if (choiceStep) this.#changeChoice(choiceStep);
    else if (key === 'Enter') this.activatePile(this.pile);
    else if (key === ' ') selection.handleTap('stock');
    else if (namedPile !== undefined && piles.includes(namedPile)) this.#handlePileKey(namedPile);
    else if (key === 'c' || key === '0') this.#collect();
    else if (key === 'Escape' && selection.selectedCards) this.#clearSelection();
    else return false;
    return true;
  }

  /** Enter on a pile, or a screen reader's double tap. */
  activatePile(pile: Pile): void {
    this.#focusPile(pile);
    const { focusedCards } = this;
    this.#choiceIndex = 0;
    this.#board.selection.handleTap(pile, focusedCards, true);
  }

  setPile(pile: Pile): void {
    if (pile !== this.pile) this.#choiceIndex = 0;
    this.pile = pile;
  }

  #focusPile(pile: Pile): void {
    this.setPile(pile);
    this.#board.focus();
  }

  /** A pile's key selects from it or moves to it. Each repeat selects one card fewer, down to none. */
  #handlePileKey(pile: Pile): void {
    const { selectedCards } = this.#board.selection;
    if (selectedCards?.from !== pile) return this.activatePile(pile);
    this.#focusPile(pile);
    if (selectedCards.count > 1) this.#changeChoice(1);
    else this.#clearSelection();
  }

  #clearSelection(): void {
    this.#board.selection.clear();
    this.#host.announce(createMessage('dropped'));
  }

  #collect(): void {
    const { selection } = this.#board;
    const lastCard = selection.listChoices(this.pile).at(-1);
    if (selection.selectedCards || (lastCard && selection.pickUp(lastCard))) selection.moveTo('foundation', true);
  }

  #changeChoice(step: number): void {
    const { selection, scene } = this.#board;
    const { focusedCards } = this;
    const choices = selection.listChoices(this.pile);
    const index = choices.findIndex((choice) => isSameSelection(choice, focusedCards));
    const cards = focusedCards && (choices[index + step] ?? focusedCards);
    if (!cards) return;
    if (selection.selectedCards) return selection.select(cards);
    this.#choiceIndex = choices[index + step] ? index + step : index;
    this.#focusPile(this.pile);
    this.#host.announce((t) => formatSelectedCards(t, cards, scene.position));
  }
}
