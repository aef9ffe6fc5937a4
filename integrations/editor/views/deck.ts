import { __, sprintf } from '@wordpress/i18n';
import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  createSuitIcon,
  getSuit,
  listDeckCards,
  UNKNOWN_CARD,
  type Setup,
  type SetupCard,
} from '../../../src/authoring/index.ts';
import { type Card, type Rules, type Suit } from '../../../src/engine/index.ts';
import { countDeckCopies, countUnusedCopies } from '../model/setup.ts';
import { formatCardLabel, labels } from '../model/labels.ts';
import cardStyles from './card.css?inline';
import { renderCard } from './card.ts';
import deckStyles from './deck.css?inline';
import { RovingFocus } from './roving-focus.ts';

export interface DeckModel {
  readonly setup: Setup;
  readonly rules: Rules;
  onSelect(card: SetupCard): void;
}

/** If the game has several copies of the card, a badge counts the unused ones. */
function renderCardButton(model: DeckModel, card: Card): unknown {
  const unusedCount = countUnusedCopies(model.setup, card, model.rules);
  const hasTwins = countDeckCopies(card, model.rules) > 1;
  return html`<button
    class=${unusedCount ? '' : 'used'}
    aria-label=${sprintf(__('Add %s', 'spiderette-game'), formatCardLabel(card))}
    title=${hasTwins ? sprintf(__('Unused copies: %d', 'spiderette-game'), unusedCount) : nothing}
    @click=${() => model.onSelect(card)}
  >
    ${renderCard(card, 'face')}${hasTwins ? html`<span class="copies">${unusedCount}</span>` : nothing}
  </button>`;
}

/** The card picker, which shows one suit at a time. */
export class EditorDeck extends LitElement {
  static override styles = [unsafeCSS(cardStyles), unsafeCSS(deckStyles)];
  static override properties = { model: { attribute: false }, suit: { state: true } };

  declare model?: DeckModel;
  declare private suit?: Suit;

  constructor() {
    super();
    new RovingFocus(this);
  }

  protected override render(): unknown {
    const { model } = this;
    if (!model) return nothing;
    const cards = [...new Set(listDeckCards(model.rules))];
    const suits = [...new Set(cards.map(getSuit))].sort().reverse();
    const selectedSuit = suits.find((suit) => suit === this.suit) ?? 'S';
    const renderSuitButton = (suit: Suit) =>
      html`<button class=${suit} aria-label=${labels.getText(suit)} aria-pressed=${suit === selectedSuit} @click=${() => (this.suit = suit)}>
        ${guard([suit], () => createSuitIcon(suit))}
      </button>`;
    const unknownCardButton = html`<button aria-label=${__('Add a face-down card', 'spiderette-game')} @click=${() => model.onSelect(UNKNOWN_CARD)}>
      ${renderCard(UNKNOWN_CARD, 'face')}
    </button>`;
    return html`<div class="suits" role="group" aria-label=${__('Suit', 'spiderette-game')}>${suits.map(renderSuitButton)}</div>
      <div class="ranks" role="group" aria-label=${__('Cards to add', 'spiderette-game')}>${cards.filter((card) => getSuit(card) === selectedSuit).map((card) => renderCardButton(model, card))}${unknownCardButton}</div>`;
  }
}
