import { __, sprintf } from '@wordpress/i18n';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  formatPile,
  getPositionAtStep,
  readPlayableLine,
  resolveHighlight,
  splitItems,
  type Position,
} from '../../../src/authoring/index.ts';
import { formatMove, type Rules } from '../../../src/engine/index.ts';
import { withCaption, withTexts } from '../model/draft.ts';
import { getOpeningPosition } from '../model/line.ts';
import { getCardAt, countFaceDown, type SetupLocation } from '../model/setup.ts';
import { formatCardLabel, labels, formatWrittenMoveLabel } from '../model/labels.ts';
import { renderChip, getInput, renderTabs } from '../views/fields.ts';
import { formatStepLabel } from './line.ts';
import { createMoveInput, type ToolContext, type Tool, type ToolView } from './tool.ts';

const MODE_LABELS = { arrow: __('Draw arrows', 'spiderette-game'), highlight: __('Highlight', 'spiderette-game') };
const WHOLE_BOARD = -1;

function formatHighlightLabel(item: string, position: Position, rules: Rules): string {
  const { cards, piles } = resolveHighlight(item, position, rules);
  const [name] = [...cards.map(formatCardLabel), ...piles.map((pile) => labels.formatPile(pile, rules))];
  return name ?? sprintf(__('Arrow: %s', 'spiderette-game'), formatWrittenMoveLabel(item, position, rules));
}

/** The highlight item for a location: its card if face up, otherwise its pile. */
function formatHighlightItem(position: Position, location: SetupLocation): string {
  const { pile, index = -1 } = location;
  const isFaceUp = pile !== 'stock' && index >= countFaceDown(position, pile);
  return (isFaceUp && getCardAt(position, location)) || formatPile(pile);
}

/** Draws arrows and highlights, for the whole board or for one step of its line. */
export class ArrowsTool implements Tool {
  #mode: keyof typeof MODE_LABELS = 'arrow';
  #step = WHOLE_BOARD;

  createView(context: ToolContext): ToolView | undefined {
    const { draft } = context;
    const line = readPlayableLine(draft.attributes);
    if (!line) return undefined;
    const { rules } = line;
    const steps = line.line.length ? [0, ...line.line.map((_, index) => index + 1)] : [];
    const step = steps.includes(this.#step) ? this.#step : WHOLE_BOARD;
    const position = step === WHOLE_BOARD ? getOpeningPosition(line) : getPositionAtStep(line, step);
    const text = step === WHOLE_BOARD ? draft.attributes.highlight : draft.captions[step]?.highlight;
    const items = splitItems(text);
    const formatLabel = (item: string) => formatHighlightLabel(item, position, rules);
    const getMeaning = (item: string) => {
      const { cards, piles, arrows } = resolveHighlight(item, position, rules);
      return [...cards, ...piles.map(formatPile), ...arrows.map(formatMove)].join() || item;
    };
    const toggleItem = (item: string) => {
      const others = items.filter((each) => getMeaning(each) !== getMeaning(item));
      const highlight = (others.length < items.length ? others : [...items, item]).join(' ');
      context.change(step === WHOLE_BOARD ? withTexts(draft, { highlight }) : withCaption(draft, step, { highlight }));
    };
    const selectStep = (event: Event) => {
      this.#step = Number(getInput(event).value);
      context.showNotice();
    };
    const renderOption = (value: number, label: string) =>
      html`<option value=${value} .selected=${live(value === step)}>${label}</option>`;
    const stepField = html`<label class="inline">
      ${__('Shown', 'spiderette-game')}
      <select @change=${selectStep}>
        ${renderOption(WHOLE_BOARD, __('On steps without their own', 'spiderette-game'))} ${steps.map((each) => renderOption(each, formatStepLabel(line, each)))}
      </select>
    </label>`;
    const isArrow = this.#mode === 'arrow';

    return {
      help: isArrow
        ? __('Play a move to draw it as an arrow. Play it again to rub it out.', 'spiderette-game')
        : __('Choose a card, a column’s number or a pile to light it up. Choose it again to put it out.', 'spiderette-game'),
      choices: html`${renderTabs(__('Pen', 'spiderette-game'), MODE_LABELS, this.#mode, (mode) => {
        this.#mode = mode;
        context.showNotice();
      })}
      ${steps.length ? stepField : nothing}`,
      canvas: {
        ...createMoveInput(position, rules, (move) => toggleItem(formatMove(move))),
        highlight: resolveHighlight(text, position, rules),
        onSelect: isArrow ? undefined : (location) => toggleItem(formatHighlightItem(position, location)),
      },
      panel: html`<ul class="chips" aria-label=${__('Arrows and highlights', 'spiderette-game')}>
        ${items.map((item) => renderChip(formatLabel(item), () => toggleItem(item)))}
      </ul>`,
    };
  }
}
