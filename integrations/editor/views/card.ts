import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createCardBack, createCardFace, getSuit, UNKNOWN_CARD, type SetupCard } from '../../../src/authoring/index.ts';

/** `known` is a face-down card whose identity the editor shows. */
export type CardSide = 'face' | 'back' | 'known';

export function renderCard(card: SetupCard, side: CardSide): unknown {
  if (card === UNKNOWN_CARD || side === 'back')
    return html`<span class="card back" aria-hidden="true">${guard([], () => createCardBack())}</span>`;
  return html`<span class="card ${side} ${getSuit(card)}" aria-hidden="true">${guard([card], () => createCardFace(card, true))}</span>`;
}
