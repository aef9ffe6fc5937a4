import { __, sprintf } from '@wordpress/i18n';
import { listSteps, withCaption, type Draft } from './draft.ts';

/** One editable prose field. A host may put its own input in the editor's slot named `slot`. */
export interface Prose {
  readonly slot: string;
  readonly label: string;
  readonly placeholder: string;
  readonly text: string;
  write(draft: Draft, text: string): Draft;
}

export const createCaptionProse = ({ captions }: Draft, step: number): Prose => ({
  slot: `caption-${step}`,
  label: step ? sprintf(__('Caption of step %d', 'spiderette-game'), step) : __('Caption at the start', 'spiderette-game'),
  placeholder: __('Caption', 'spiderette-game'),
  text: captions[step]?.text ?? '',
  write: (draft, text) => withCaption(draft, step, { text }),
});

export const createPromptProse = ({ prompt = '' }: Draft): Prose => ({
  slot: 'prompt',
  label: __('Prompt', 'spiderette-game'),
  placeholder: __('A question or caption', 'spiderette-game'),
  text: prompt,
  write: (draft, text) => ({ ...draft, prompt: text }),
});

export const createSuccessProse = ({ success = '' }: Draft): Prose => ({
  slot: 'success',
  label: __('Success text', 'spiderette-game'),
  placeholder: __('Well done!', 'spiderette-game'),
  text: success,
  write: (draft, text) => ({ ...draft, success: text }),
});

export const createWrongProse = ({ wrong }: Draft, index: number): Prose => ({
  slot: `wrong-${index}`,
  label: sprintf(__('Text for wrong move %d', 'spiderette-game'), index + 1),
  placeholder: __('Why it is wrong', 'spiderette-game'),
  text: wrong[index]?.text ?? '',
  write: (draft, text) => ({
    ...draft,
    wrong: draft.wrong.map((answer, answerIndex) => (answerIndex === index ? { ...answer, text } : answer)),
  }),
});

/** Every prose field that any tool may render. */
export const listProse = (draft: Draft): Prose[] => [
  ...Array.from({ length: Math.max(draft.captions.length, listSteps(draft).length + 1) }, (_, step) =>
    createCaptionProse(draft, step),
  ),
  createPromptProse(draft),
  createSuccessProse(draft),
  ...draft.wrong.map((_, index) => createWrongProse(draft, index)),
];
