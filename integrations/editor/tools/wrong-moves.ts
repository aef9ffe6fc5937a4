import { __, sprintf } from '@wordpress/i18n';
import { html } from 'lit';
import { advancesTask, readPlayableLine, resolveHighlight, type WrongAnswer } from '../../../src/authoring/index.ts';
import { formatMove, type Move } from '../../../src/engine/index.ts';
import { getOpeningPosition } from '../model/line.ts';
import { createWrongProse } from '../model/prose.ts';
import { formatWrittenMoveLabel } from '../model/labels.ts';
import { renderButton, renderRemoveButton } from '../views/fields.ts';
import { createMoveInput, type ToolContext, type Tool, type ToolView } from './tool.ts';

/** Edits the wrong answers. */
export class WrongMovesTool implements Tool {
  createView(context: ToolContext): ToolView | undefined {
    const { draft } = context;
    const line = readPlayableLine(draft.attributes);
    if (!line) return undefined;
    const position = getOpeningPosition(line);
    const hasAnswer = (move?: string) => draft.wrong.some((answer) => answer.move === move);
    const addAnswer = (move?: string) => {
      context.change({ ...draft, wrong: [...draft.wrong, { text: '', move }] });
      context.showNotice({ text: __('Now write what the reader is told.', 'spiderette-game') });
    };
    const handleMove = (move: Move, refused?: string) => {
      if (refused) context.showNotice({ text: sprintf(__('%s The board explains that by itself.', 'spiderette-game'), refused) });
      else if (advancesTask(draft.attributes.task ?? '', line, move))
        context.showNotice({ text: __('That move advances the task, so it is not wrong.', 'spiderette-game') });
      else if (hasAnswer(formatMove(move)))
        context.showNotice({ text: __('That move is in the list already.', 'spiderette-game') });
      else addAnswer(formatMove(move));
    };
    const renderRow = (answer: WrongAnswer, index: number) => {
      const name = answer.move
        ? formatWrittenMoveLabel(answer.move, position, line.rules)
        : __('Any other wrong move', 'spiderette-game');
      return html`<li>
        <span>${name}</span>
        ${renderRemoveButton(name, () => context.change({ ...draft, wrong: draft.wrong.toSpliced(index, 1) }))}
        ${context.renderProseField(createWrongProse(draft, index))}
      </li>`;
    };

    return {
      help: __('Play a move that is allowed but fails the task, and say why it is wrong.', 'spiderette-game'),
      canvas: {
        ...createMoveInput(position, line.rules, handleMove),
        highlight: resolveHighlight(draft.wrong.map(({ move = '' }) => move).join(' '), position, line.rules),
      },
      panel: html`
        <ul class="rows" aria-label=${__('Wrong moves', 'spiderette-game')}>
          ${draft.wrong.map(renderRow)}
        </ul>
        <div class="actions">${renderButton(__('Answer any other wrong move', 'spiderette-game'), () => addAnswer(), !hasAnswer(undefined))}</div>
      `,
    };
  }
}
