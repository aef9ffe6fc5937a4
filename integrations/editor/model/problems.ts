import { __, sprintf } from '@wordpress/i18n';
import { checkEmbedInSlices, readAttribute, type BrokenReference } from '../../../src/authoring/index.ts';
import { isEmptyDemo, toEmbed, listSteps, type Draft } from './draft.ts';
import { formatMoveLabel, labels } from './labels.ts';
import { findPropertyName, FIELD_DEFINITIONS } from './options.ts';

export const TOOL_LABELS = {
  Cards: __('Cards', 'spiderette-game'),
  Line: __('Line', 'spiderette-game'),
  Task: __('Task', 'spiderette-game'),
  'Wrong moves': __('Wrong moves', 'spiderette-game'),
  Arrows: __('Arrows', 'spiderette-game'),
};
export type ToolName = keyof typeof TOOL_LABELS;

export interface Problem {
  /** The label of the tool or field concerned. */
  readonly subject: string;
  readonly message: string;
  /** The tool that can fix it. */
  readonly tool?: ToolName;
  /** The board shows an error instead of its cards. */
  readonly isFatal?: boolean;
}

const TOOLS: Record<string, ToolName> = {
  position: 'Cards',
  moves: 'Line',
  step: 'Line',
  captions: 'Line',
  task: 'Task',
  'data-move': 'Wrong moves',
  highlight: 'Arrows',
  'data-highlight': 'Arrows',
};

function createProblem(attribute: string, message: string): Problem {
  const tool = TOOLS[attribute];
  const property = findPropertyName(attribute);
  const fieldLabel = property ? FIELD_DEFINITIONS[property].label : attribute;
  return { subject: tool ? TOOL_LABELS[tool] : fieldLabel, message, tool };
}

export function describeBrokenReference({ attribute, target, position }: BrokenReference): Problem {
  const label =
    typeof target === 'number' ? sprintf(__('Column %d', 'spiderette-game'), target + 1) : formatMoveLabel(target, position);
  const message =
    attribute === 'captions'
      ? sprintf(__('“%s” now turns up other cards. Check what you wrote about them.', 'spiderette-game'), label)
      : sprintf(__('“%s” no longer fits these cards. Undo the edit, or remove it and choose again.', 'spiderette-game'), label);
  return createProblem(attribute, message);
}

/** Warnings for what the draft retains but the reader does not get. */
function listUnpublishedContent(draft: Draft): Problem[] {
  if (draft.kind === 'game') return [];
  const stepCount = listSteps(draft).length;
  const hasSpareCaption = draft.captions.slice(stepCount && stepCount + 1).some(({ text }) => text.trim());
  const hasAnswer = [draft.success, ...draft.wrong.map(({ text }) => text)].some((text) => text?.trim());
  const embed = toEmbed(draft);
  const problems = [];
  if (isEmptyDemo(embed)) problems.push(createProblem('position', __('The table has no cards yet.', 'spiderette-game')));
  if (draft.prompt?.trim() && !embed.prompt)
    problems.push(
      createProblem(
        'task',
        __('The prompt is left out until there is a task, or the board is only a picture.', 'spiderette-game'),
      ),
    );
  if (!stepCount && readAttribute(draft.attributes, 'autoplay'))
    problems.push(createProblem('moves', __('There is no line to play by itself.', 'spiderette-game')));
  if (hasSpareCaption)
    problems.push(createProblem('captions', __('A caption is left out until it has a move to go with.', 'spiderette-game')));
  if (hasAnswer && !draft.attributes.task?.trim())
    problems.push(
      createProblem('task', __('Your words for a right or wrong answer are left out until there is a task.', 'spiderette-game')),
    );
  return problems;
}

/** Resolves with undefined if `signal` aborts first. */
export async function findProblems(draft: Draft, signal: AbortSignal): Promise<Problem[] | undefined> {
  const embedProblems = await checkEmbedInSlices(toEmbed(draft), signal);
  if (!embedProblems) return undefined;
  const problems = embedProblems.map(({ attribute, code, reason, isFatal }): Problem => {
    const problem = createProblem(attribute, labels.formatError(reason));
    return { ...problem, tool: code === 'needsStart' ? 'Cards' : problem.tool, isFatal };
  });
  return [...problems, ...listUnpublishedContent(draft)];
}
