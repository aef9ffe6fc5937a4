import { __, sprintf } from '@wordpress/i18n';
import { html, nothing } from 'lit';
import {
  getColumnCount,
  formatSetup,
  listUnrevealedCounts,
  readAttribute,
  readPosition,
  readRuleSet,
  readSetup,
  UNKNOWN_CARD,
  type Pile,
  type Setup,
  type SetupCard,
} from '../../../src/authoring/index.ts';
import { SpideretteError } from '../../../src/engine/index.ts';
import { withTexts } from '../model/draft.ts';
import {
  applySetupEdit,
  getCardAt,
  getPileCards,
  EMPTY_COLUMN,
  createEmptySetup,
  flipCard,
  countFaceDown,
  placeCard,
  removeCard,
  shiftCard,
  showsWaste,
  type SetupLocation,
} from '../model/setup.ts';
import { formatCardLabel, labels } from '../model/labels.ts';
import { createPromptProse } from '../model/prose.ts';
import { renderButton } from '../views/fields.ts';
import type { ToolContext, Tool, ToolView } from './tool.ts';

/** Keeps sample deal numbers short. */
const MAX_SAMPLE_DEAL = 10_000;

/** For the buttons that swap a card with the one before it, and with the one after it. */
const SHIFT_LABELS = {
  column: [__('Move up', 'spiderette-game'), __('Move down', 'spiderette-game')],
  stock: [__('Sooner', 'spiderette-game'), __('Later', 'spiderette-game')],
  waste: [__('Deeper', 'spiderette-game'), __('Nearer the top', 'spiderette-game')],
} as const;

const readRules = ({ draft }: ToolContext) => readRuleSet(draft.attributes).rules;
const readCurrentSetup = ({ draft }: ToolContext) => readSetup(draft.attributes) ?? createEmptySetup();

type SetupEdit = (setup: Setup) => Setup;

/** Edits the position: adds, moves, flips and removes cards. */
export class CardsTool implements Tool {
  #selection: SetupLocation = { pile: 0 };

  createView(context: ToolContext): ToolView {
    const rules = readRules(context);
    const setup = readCurrentSetup(context);
    const { columns } = setup;
    if (typeof this.#selection.pile === 'number' && !columns[this.#selection.pile])
      this.#selection = { pile: columns.length - 1 };
    if (this.#selection.pile === 'waste' && !showsWaste(setup, rules)) this.#selection = { pile: 0 };
    const selection = this.#selection;
    const { pile, index = 0 } = selection;
    const isCard = !!getCardAt(setup, selection);
    const canShift = (offset: number) => isCard && pile !== 'foundation' && !!getCardAt(setup, { pile, index: index + offset });
    const shiftSelection = (offset: -1 | 1) =>
      this.#applyEdit(context, (current) => shiftCard(current, selection, offset), { pile, index: index + offset });
    const [backLabel, forwardLabel] = SHIFT_LABELS[pile === 'stock' || pile === 'waste' ? pile : 'column'];
    const addColumn = () =>
      this.#applyEdit(context, (current) => ({ ...current, columns: [...current.columns, EMPTY_COLUMN] }), {
        pile: columns.length,
      });
    const removeColumn = () =>
      this.#applyEdit(context, (current) => ({ ...current, columns: current.columns.filter((_, each) => each !== pile) }), {
        pile,
      });
    const dealGame = () =>
      context.change(withTexts(context.draft, { position: '', deal: String(1 + Math.floor(Math.random() * MAX_SAMPLE_DEAL)) }));

    return {
      help: __(
        'Choose cards to put on the outlined pile. On the table, choose another pile, drag a card, or choose one to flip or remove.',
        'spiderette-game',
      ),
      // Above the canvas, the deck does not move when a column grows.
      choices: html`<spiderette-editor-deck
        .model=${{ setup, rules, onSelect: (card: SetupCard) => this.#placeCard(context, pile, card) }}
      ></spiderette-editor-deck>`,
      canvas: {
        setup,
        rules,
        selection,
        isEditable: true,
        onSelect: (location) => {
          this.#selection = location;
          context.showNotice();
        },
        onDrop: (from, to) => this.#placeCard(context, to, getCardAt(setup, from) ?? UNKNOWN_CARD, from),
        onKey: (key, location) => {
          if (key === 'Delete' || key === 'Backspace') this.#removeCard(context, setup, location);
          if (key.toLowerCase() === 'f') this.#flipCard(context, setup, location);
        },
      },
      panel: html`
        <div class="actions" role="group" aria-label=${__('The chosen card', 'spiderette-game')}>
          ${renderButton(__('Flip', 'spiderette-game'), () => this.#flipCard(context, setup, selection), isCard && typeof pile === 'number')}
          ${renderButton(__('Remove', 'spiderette-game'), () => this.#removeCard(context, setup, selection), isCard)}
          ${renderButton(backLabel, () => shiftSelection(-1), canShift(-1))} ${renderButton(forwardLabel, () => shiftSelection(1), canShift(1))}
        </div>
        <div class="actions" role="group" aria-label=${__('The table', 'spiderette-game')}>
          ${renderButton(__('Add a column', 'spiderette-game'), addColumn, columns.length < getColumnCount(readRules(context)))}
          ${renderButton(__('Remove the column', 'spiderette-game'), removeColumn, typeof pile === 'number' && columns.length > 1)}
          ${renderButton(__('Clear the table', 'spiderette-game'), () => this.#applyEdit(context, () => createEmptySetup(columns.length), { pile: 0 }))}
          ${renderButton(__('Deal a full game', 'spiderette-game'), dealGame)}
        </div>
        ${readAttribute(context.draft.attributes, 'still') ? context.renderProseField(createPromptProse(context.draft)) : nothing}
      `,
    };
  }

  /** Rejects a change that makes a valid position invalid, and warns of cards that are collected automatically. */
  #applyEdit(context: ToolContext, edit: SetupEdit, selection: SetupLocation, confirmation = ''): void {
    const { attributes, wrong } = context.draft;
    const unrevealedCounts = listUnrevealedCounts(
      attributes,
      wrong.flatMap(({ move }) => move ?? []),
    );
    const setup = applySetupEdit(readCurrentSetup(context), edit, unrevealedCounts, readRules(context));
    const tryParsePosition = (text = '-') => readPosition(text, readRules(context));
    const position = formatSetup(setup);
    const result = tryParsePosition(position);
    const wasValid = !(tryParsePosition(attributes.position) instanceof SpideretteError);
    if (result instanceof SpideretteError && wasValid) return context.showNotice({ text: labels.formatError(result) });

    this.#selection = selection;
    context.change(withTexts(context.draft, { position }));
    const isCollected = !(result instanceof SpideretteError) && `${result.foundations}` !== `${setup.foundations}`;
    const note = isCollected
      ? __('The rules collect some of these cards at once. Cover them, or switch off automatic collecting.', 'spiderette-game')
      : '';
    context.showNotice({ text: `${confirmation} ${note}`.trim() });
  }

  /** Adds `card` to `pile`, and removes it at `source`. */
  #placeCard(context: ToolContext, pile: Pile, card: SetupCard, source?: SetupLocation): void {
    const rules = readRules(context);
    if (card === UNKNOWN_CARD && pile === 'foundation')
      return context.showNotice({ text: __('Collected cards lie face up. Choose the top one.', 'spiderette-game') });
    if (card === UNKNOWN_CARD && pile === 'waste')
      return context.showNotice({ text: __('The waste lies face up. Choose a card.', 'spiderette-game') });
    const edit: SetupEdit = (setup) => placeCard(source ? removeCard(setup, source) : setup, pile, card, rules);
    const index = getPileCards(edit(readCurrentSetup(context)), pile).lastIndexOf(card);
    this.#applyEdit(
      context,
      edit,
      { pile, index },
      sprintf(__('%1$s: added %2$s.', 'spiderette-game'), labels.formatPile(pile, rules), formatCardLabel(card)),
    );
  }

  #removeCard(context: ToolContext, setup: Setup, location: SetupLocation): void {
    const card = getCardAt(setup, location);
    if (!card) return;
    const index = Math.min(location.index ?? 0, getPileCards(setup, location.pile).length - 2);
    this.#applyEdit(
      context,
      (current) => removeCard(current, location),
      { pile: location.pile, index },
      sprintf(__('Removed %s.', 'spiderette-game'), formatCardLabel(card)),
    );
  }

  #flipCard(context: ToolContext, setup: Setup, location: SetupLocation): void {
    const { pile, index } = location;
    if (typeof pile !== 'number' || index === undefined) return;
    const isFaceUp = index >= countFaceDown(setup, pile);
    if (isFaceUp && index === getPileCards(setup, pile).length - 1)
      return context.showNotice({
        text: __('The last card of a column turns up by itself. Put another on it first.', 'spiderette-game'),
      });
    this.#applyEdit(
      context,
      (current) => flipCard(current, pile, index, readRules(context)),
      location,
      isFaceUp ? __('Turned face down.', 'spiderette-game') : __('Turned face up.', 'spiderette-game'),
    );
  }
}
