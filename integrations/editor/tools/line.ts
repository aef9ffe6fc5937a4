import { __, sprintf } from '@wordpress/i18n';
import { html, nothing } from 'lit';
import { getPositionAtStep, readPlayableLine, resolveHighlight, type PlayableLine } from '../../../src/authoring/index.ts';
import { formatMove, type Move } from '../../../src/engine/index.ts';
import { isBlank, NO_CAPTION, listSteps, withTexts } from '../model/draft.ts';
import { insertStep, removeStep, startFromStep } from '../model/line.ts';
import { createCaptionProse } from '../model/prose.ts';
import { formatMoveLabel, formatWrittenMoveLabel } from '../model/labels.ts';
import { renderButton, renderCheckbox, renderRadio, renderRemoveButton } from '../views/fields.ts';
import { createMoveInput, type ToolContext, type Tool, type ToolView } from './tool.ts';

const formatNumberedStep = (step: number, move: string) => sprintf(__('Step %1$d: %2$s', 'spiderette-game'), step, move);

/** The label of a playable step. Step 0 is the start. */
export function formatStepLabel(line: PlayableLine, step: number): string {
  const played = line.line[step - 1];
  if (!played) return __('At the start', 'spiderette-game');
  const move = formatMoveLabel(played.move, getPositionAtStep(line, step - 1));
  return played.refusal
    ? sprintf(__('Step %1$d: %2$s (refused)', 'spiderette-game'), step, move)
    : formatNumberedStep(step, move);
}

function renderUnassignedCaptions(context: ToolContext): unknown {
  const { draft } = context;
  const first = listSteps(draft).length + 1;
  const unassigned = draft.captions.slice(first);
  if (unassigned.every(isBlank)) return nothing;
  const renderRow = (step: number) =>
    html`<li>
      <span class="note">${sprintf(__('Kept for step %d', 'spiderette-game'), step)}</span>
      ${renderRemoveButton(sprintf(__('the caption kept for step %d', 'spiderette-game'), step), () => context.change({ ...draft, captions: draft.captions.toSpliced(step, 1) }))}
      ${context.renderProseField(createCaptionProse(context.draft, step))}
    </li>`;
  return html`<ul class="rows">
    ${unassigned.map((_, index) => renderRow(first + index))}
  </ul>`;
}

/** Records a line of moves as the writer plays it, with a caption for each step. */
export class LineTool implements Tool {
  /** The step shown on the canvas. Infinity means the last one. */
  #step = Infinity;

  createView(context: ToolContext): ToolView | undefined {
    const { draft } = context;
    const line = readPlayableLine(draft.attributes);
    if (!line) return undefined;
    const currentStep = Math.min(this.#step, line.line.length);
    const position = getPositionAtStep(line, currentStep);
    const steps = listSteps(draft);
    const setOpeningStep = (isOn: boolean) =>
      context.change(withTexts(draft, { step: isOn && currentStep ? String(currentStep) : '' }));
    const startFromCurrentStep = () => {
      this.#step = 0;
      context.changeLine(startFromStep(draft, line, currentStep), { step: 0, count: -currentStep });
    };

    return {
      help: __(
        'Play the moves that the reader will step through: drag the cards, or choose them and then their place.',
        'spiderette-game',
      ),
      canvas: {
        ...createMoveInput(position, line.rules, (move, refused) => this.#handleMove(context, currentStep, move, refused)),
        highlight: resolveHighlight((draft.captions[currentStep] ?? NO_CAPTION).highlight, position, line.rules),
      },
      panel: html`
        <ol class="rows" aria-label=${__('Steps', 'spiderette-game')}>
          ${['', ...steps].map((text, step) => this.#renderStep(context, line, text, step, step === currentStep))}
        </ol>
        ${renderUnassignedCaptions(context)}
        <div class="actions">
          ${renderButton(__('Start from this position', 'spiderette-game'), startFromCurrentStep, currentStep > 0)}
          ${steps.length || draft.attributes.step ? renderCheckbox(__('The board opens at this step', 'spiderette-game'), line.openingStep === currentStep, setOpeningStep) : nothing}
        </div>
      `,
    };
  }

  #renderStep(context: ToolContext, line: PlayableLine, text: string, step: number, isCurrent: boolean): unknown {
    const selectStep = () => {
      this.#step = step;
      context.showNotice();
    };
    const isPlayable = step <= line.line.length;
    const isFirstInvalid = step === line.line.length + 1;
    const invalidMove = isFirstInvalid ? formatWrittenMoveLabel(text, getPositionAtStep(line, step - 1), line.rules) : text;
    const heading = isPlayable
      ? renderRadio('step', formatStepLabel(line, step), isCurrent, selectStep)
      : html`<span class="broken">${formatNumberedStep(step, invalidMove)} ${isFirstInvalid ? __('(cannot be played)', 'spiderette-game') : ''}</span>`;
    return html`<li>
      ${heading} ${step ? renderRemoveButton(sprintf(__('step %d', 'spiderette-game'), step), () => context.changeLine(removeStep(context.draft, step), { step, count: -1 })) : nothing}
      ${context.renderProseField(createCaptionProse(context.draft, step))}
    </li>`;
  }

  #handleMove(context: ToolContext, after: number, move: Move, refused?: string): void {
    const addStep = () => {
      this.#step = after === listSteps(context.draft).length ? Infinity : after + 1;
      context.changeLine(insertStep(context.draft, after, (refused ? '!' : '') + formatMove(move)), {
        step: after + 1,
        count: 1,
      });
      context.showNotice({ text: sprintf(__('Added step %d.', 'spiderette-game'), after + 1) });
    };
    if (refused)
      context.showNotice({
        text: refused,
        offer: { label: __('Keep it as a refused step', 'spiderette-game'), accept: addStep },
      });
    else addStep();
  }
}
