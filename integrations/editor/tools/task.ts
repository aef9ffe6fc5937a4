import { __, sprintf } from '@wordpress/i18n';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  GOALS,
  MAX_LINE_MOVES,
  readMove,
  readPlayableLine,
  type Goal,
  type PlayableLine,
  type Position,
} from '../../../src/authoring/index.ts';
import { formatMove, play, refusal } from '../../../src/engine/index.ts';
import { getOpeningPosition } from '../model/line.ts';
import { createPromptProse, createSuccessProse } from '../model/prose.ts';
import { isValidLimit, splitTask, withTask } from '../model/task.ts';
import { formatWrittenMoveLabel } from '../model/labels.ts';
import { renderButton, renderChip, getInput, renderRadio } from '../views/fields.ts';
import { createMoveInput, type ToolContext, type Tool, type ToolView } from './tool.ts';

const GOAL_LABELS: Record<Goal, string> = {
  reveal: __('Turn up a card', 'spiderette-game'),
  empty: __('Empty a column', 'spiderette-game'),
  collect: __('Collect cards', 'spiderette-game'),
  deal: __('Deal from the stock', 'spiderette-game'),
  win: __('Win', 'spiderette-game'),
};

/** The label of each objective, and the position after those that are legal moves. */
function replayObjectives(objectives: readonly string[], line: PlayableLine): { labels: string[]; position: Position } {
  let position = getOpeningPosition(line);
  const labels = objectives.map((objective) => {
    const goal = GOALS.find((each) => each === objective);
    const label = goal ? GOAL_LABELS[goal] : formatWrittenMoveLabel(objective, position, line.rules);
    const move = readMove(objective, position, line.rules);
    if (move && !refusal(position, move, line.rules)) position = play(position, move, line.rules);
    return label;
  });
  return { labels, position };
}

/** Edits the task, from played moves and named goals. */
export class TaskTool implements Tool {
  /** The index of the alternative being edited. An index past the end adds one. */
  #current = 0;

  createView(context: ToolContext): ToolView | undefined {
    const { draft } = context;
    const line = readPlayableLine(draft.attributes);
    if (!line) return undefined;
    const { alternatives, limit } = splitTask(draft);
    const current = (this.#current = Math.min(this.#current, alternatives.length));
    const objectives = alternatives[current] ?? [];
    const setObjectives = (index: number, changed: readonly string[]) =>
      context.change(withTask(draft, { alternatives: alternatives.toSpliced(index, 1, changed), limit }));
    const addObjective = (objective: string) => setObjectives(current, [...objectives, objective]);
    const selectAlternative = (index: number) => {
      this.#current = index;
      context.showNotice();
    };
    const renderRow = (sequence: readonly string[], index: number) =>
      html`<li>
        ${renderRadio('answer', index ? __('Or else', 'spiderette-game') : __('The answer', 'spiderette-game'), index === current, () => selectAlternative(index))}
        <ol class="chips">
          ${replayObjectives(sequence, line).labels.map((label, objectiveIndex) => renderChip(label, () => setObjectives(index, sequence.toSpliced(objectiveIndex, 1))))}
        </ol>
        ${sequence.length ? nothing : html`<p class="note">${__('Play it on the table, or choose a goal.', 'spiderette-game')}</p>`}
      </li>`;
    const setLimit = (event: Event) => {
      const { value } = getInput(event);
      if (isValidLimit(value)) context.change(withTask(draft, { alternatives, limit: value }), 'limit');
      else
        context.showNotice({ text: sprintf(__('The limit is a whole number from 1 to %d.', 'spiderette-game'), MAX_LINE_MOVES) });
    };

    return {
      help: __('Play what the reader should find: one move, or several in order.', 'spiderette-game'),
      canvas: createMoveInput(replayObjectives(objectives, line).position, line.rules, (move, refused) =>
        refused ? context.showNotice({ text: refused }) : addObjective(formatMove(move)),
      ),
      panel: html`
        <ul class="rows" aria-label=${__('Answers', 'spiderette-game')}>
          ${(objectives.length ? alternatives : [...alternatives, []]).map(renderRow)}
        </ul>
        <div class="actions" role="group" aria-label=${__('Goals', 'spiderette-game')}>
          <span class="note">${__('Add a goal:', 'spiderette-game')}</span>
          ${GOALS.map((goal) => renderButton(GOAL_LABELS[goal], () => addObjective(goal)))}
        </div>
        <div class="actions">
          ${renderButton(__('Allow another answer', 'spiderette-game'), () => selectAlternative(alternatives.length), objectives.length > 0)}
          <label class="inline">
            ${__('Most moves allowed', 'spiderette-game')}
            <input type="number" min="1" max=${MAX_LINE_MOVES} placeholder=${__('any', 'spiderette-game')} ?disabled=${!alternatives.length} .value=${live(limit)} @input=${setLimit} />
          </label>
        </div>
        <p class="label">${__('Ask the reader', 'spiderette-game')}</p>
        ${context.renderProseField(createPromptProse(draft))}
        <p class="label">${__('When the reader has done it, say', 'spiderette-game')}</p>
        ${context.renderProseField(createSuccessProse(draft))}
      `,
    };
  }
}
