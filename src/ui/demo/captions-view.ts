import { html, nothing } from 'lit';
import { getTaskProgress } from '../../game/lesson-progress.ts';
import type { ActiveGame } from '../../game/lifecycle.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { getFirstCaptionedStep } from '../../lessons/line.ts';
import { describeStepRefusal } from '../../text/describe-step.ts';
import { describeTask } from '../../text/describe-task.ts';
import { renderIcon, renderTextButton } from '../common/buttons.ts';
import { TemplateView } from '../common/template-view.ts';
import type { Ui } from '../ui.ts';
import { findWrongAnswer, retryTask } from './wrong-answer.ts';

interface StepCaption {
  readonly step: number;
  readonly nodes?: readonly Node[];
  readonly refusal?: string;
}

interface Prompt {
  readonly elements: readonly Element[];
  /** The text for a task without a prompt of the writer's. */
  readonly defaultText?: string;
  /** The step whose caption shows below it. */
  readonly sharedStep?: number;
  /** Tells the reader of a task to move. */
  readonly label?: string;
}

interface CaptionsModel {
  readonly isLive: boolean;
  /** The text for a step without a caption. Undefined on a demo without a line. */
  readonly defaultCaption?: string;
  readonly prompt?: Prompt;
  readonly captions: readonly StepCaption[];
  readonly task?: {
    readonly successElements: readonly Element[];
    readonly wrongElements: readonly Element[];
    readonly defaultSuccess: string;
    readonly retryLabel: string;
  };
  /** The one that is visible: a step's caption, the prompt, the default caption, the success text or a wrong answer. */
  readonly visible: number | 'prompt' | 'default' | 'success' | Element;
}

function listStepCaptions({ t, content }: Ui, { game }: ActiveGame, lesson: Lesson): StepCaption[] {
  if (!lesson.line.length) return [];
  const firstStep = getFirstCaptionedStep(lesson, content.captions.length);
  return Array.from({ length: lesson.line.length + 1 }, (_, step) => ({
    step,
    nodes: content.captions[step - firstStep]?.nodes,
    refusal: describeStepRefusal(lesson, step, game.rules)?.(t),
  })).filter(({ nodes, refusal }) => nodes ?? refusal);
}

function selectPrompt({ t, session, content }: Ui, { game }: ActiveGame, lesson: Lesson): Prompt | undefined {
  const elements = content.listSlotted('prompt');
  const isStill = session.config?.values.still;
  const label = isStill ? undefined : t('yourMove');
  if (elements.length && (lesson.task || isStill)) return { elements, label, sharedStep: lesson.openingStep };
  return lesson.task && { elements, label, defaultText: describeTask(t, lesson.task, game.rules) };
}

/** The caption of a step for which the writer has none. */
function describeStep(ui: Ui, { line }: Lesson, step?: number): string {
  if (step === undefined) return ui.t('offLine');
  if (step) return ui.t('step', { step, count: line.length });
  return ui.t(ui.showsControl('play') && !ui.session.demo?.isPlaying ? 'startLine' : 'tryMove');
}

function findVisibleAnswer(ui: Ui, active: ActiveGame): 'success' | Element | undefined {
  const { session, content } = ui;
  if (session.notices.current) return undefined;
  const { isDone, isAnswered, isJustAnswered } = getTaskProgress(active);
  // A reader who was shown the answer gets the writer's text, but not the default praise.
  const hasSuccess = isDone || (isAnswered && content.listSlotted('success').length > 0);
  // A reader who continues along the line gets its captions again.
  const isCurrent = isJustAnswered || !session.demo?.hasLine || session.demo.step === undefined;
  return hasSuccess && isCurrent ? 'success' : findWrongAnswer(ui);
}

/** A demo's captions and answers. All share one grid cell, so that the board's height never changes. */
export class CaptionsView extends TemplateView<CaptionsModel> {
  protected selectModel(): CaptionsModel | undefined {
    const { ui } = this;
    const { t, session, content } = ui;
    const { activeGame } = session.store;
    if (!activeGame?.lesson || !session.demo) return undefined;
    const { lesson } = activeGame;
    const { step, isPlaying, hasLine } = session.demo;
    const prompt = selectPrompt(ui, activeGame, lesson);
    if (session.config?.values.still) return { isLive: false, prompt, captions: [], visible: 'prompt' };
    const captions = listStepCaptions(ui, activeGame, lesson);
    const caption = captions.find((each) => each.step === step);
    const isAtOpening = step === lesson.openingStep;
    // A blank caption, which only keeps the later ones at their steps, leaves its space to the prompt.
    const isBlank = !caption?.refusal && !caption?.nodes?.some((node) => node.nodeName !== '#text' || node.textContent?.trim());
    const isPromptDue = prompt && isBlank && (isAtOpening || step === undefined) && !getTaskProgress(activeGame).isAnswered;
    return {
      isLive: !isPlaying,
      defaultCaption: hasLine ? describeStep(ui, lesson, step) : undefined,
      prompt,
      captions,
      task: lesson.task && {
        successElements: content.listSlotted('success'),
        wrongElements: content.listSlotted('wrong'),
        defaultSuccess: t('taskDone'),
        retryLabel: t('tryAgain'),
      },
      visible: findVisibleAnswer(ui, activeGame) ?? (isPromptDue ? 'prompt' : (caption?.step ?? 'default')),
    };
  }

  protected renderModel({ isLive, defaultCaption, prompt, captions, task, visible }: CaptionsModel): unknown {
    const getClass = (item: CaptionsModel['visible']) => (item === visible ? '' : 'unseen');
    const renderCaption = ({ step, nodes, refusal }: StepCaption) =>
      html`<div part="caption" data-step=${step} class=${getClass(step)}>${nodes}${refusal ? html` <b class="refusal" .textContent=${refusal}></b>` : ''}</div>`;
    const sharedCaption = captions.find(({ step }) => step === prompt?.sharedStep);
    const renderPrompt = ({ defaultText = '', label }: Prompt) =>
      html`<div>
        <div part="prompt" data-label=${label ?? nothing} class=${sharedCaption?.step === visible ? '' : getClass('prompt')}><slot name="prompt"><span .textContent=${defaultText}></span></slot></div>
        ${sharedCaption && renderCaption(sharedCaption)}
      </div>`;
    return html`<div class="captions" aria-live=${isLive ? 'polite' : 'off'}>
      ${defaultCaption ? html`<div part="caption" class="plain-caption ${getClass('default')}" .textContent=${defaultCaption}></div>` : ''}
      ${prompt && renderPrompt(prompt)}
      ${captions.filter((caption) => caption !== sharedCaption).map(renderCaption)}
      ${task ? html`<div part="success" class="success ${getClass('success')}"><slot name="success"><span .textContent=${task.defaultSuccess}></span></slot>${renderIcon('done')}</div>` : ''}
      ${task?.wrongElements.map(
        (element) =>
          html`<div part="wrong" class="wrong ${getClass(element)}"><slot name="wrong"></slot>${renderIcon('close')}${renderTextButton(task.retryLabel, () => retryTask(this.ui))}</div>`,
      )}
    </div>`;
  }

  protected override updated(): void {
    const { successElements = [], wrongElements = [] } = this.model?.task ?? {};
    this.querySelector<HTMLSlotElement>('[name=prompt]')?.assign(...(this.model?.prompt?.elements ?? []));
    this.querySelector<HTMLSlotElement>('[name=success]')?.assign(...successElements);
    this.querySelectorAll<HTMLSlotElement>('[name=wrong]').forEach((slot, index) =>
      slot.assign(...wrongElements.slice(index, index + 1)),
    );
  }
}
