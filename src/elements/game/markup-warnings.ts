// Warnings for content, attributes and prose buttons that have no effect.
import { findTarget } from '../../platform/find-target.ts';
import { getMountContainer } from '../../platform/mount.ts';
import { PROSE_BUTTON_SELECTOR, readCommand, readTargetId } from '../../platform/prose-buttons.ts';
import { COMMAND_NAMES } from '../../ui/commands/commands.ts';
import type { Ui } from '../../ui/ui.ts';
import type { Warning } from '../event-details.ts';

const SLOT_NAMES = ['prompt', 'captions', 'success', 'wrong', 'won'];

const createWarning = ({ t }: Ui, attribute: string, reason: string): Warning => ({
  message: t(attribute === 'captions' ? 'badCaptions' : 'badAttribute', { attribute, reason }),
  attribute,
});

function findSlotWarnings(ui: Ui): Warning[] {
  const { t, host } = ui;
  const attribute = getMountContainer(host.element) ? 'data-slot' : 'slot';
  return [...host.element.children].flatMap((child) => {
    const text = child.slot.trim().toLowerCase();
    // A list is read as the captions without a `slot`.
    if (!text && child.matches('[data-slot]:not(ol, ul)'))
      return { message: t('unknownAttribute', { text: 'data-slot', attribute: 'slot' }), attribute: 'data-slot' };
    if (!text || SLOT_NAMES.includes(text)) return [];
    return createWarning(ui, attribute, t('badChoice', { text, choices: SLOT_NAMES.join(', ') }));
  });
}

/** Content and attributes that need an attribute that the board lacks. */
function findDependencyWarnings(ui: Ui): Warning[] {
  const { t, session, content } = ui;
  if (!session.config) return [];
  const { lesson, values } = session.config;
  const warnings = [];
  if (!lesson?.line.length) {
    if (values.autoplay) warnings.push(createWarning(ui, 'autoplay', t('needsMoves')));
    // On a demo, `checkLesson` reports two or more. On a full game, a list without a `slot` is fallback content.
    const hasCaptions = lesson ? content.captions.length === 1 : ui.host.element.querySelector(':scope > [slot=captions i]');
    if (hasCaptions) warnings.push(createWarning(ui, 'captions', t('needsMoves')));
  }
  if (lesson?.task) return warnings;
  if (content.listSlotted('prompt').length && !values.still) warnings.push(createWarning(ui, 'slot', t('needsTaskOrStill')));
  // On a demo, `checkLesson` reports an answer with a `data-move`.
  const answers = [...content.listSlotted('success'), ...content.listSlotted('wrong')];
  if (answers.some(({ dataset }) => !lesson || !dataset.move)) warnings.push(createWarning(ui, 'slot', t('needsTask')));
  return warnings;
}

/** The first board reports for the whole page. A command such as `--play` for another existing element is the page's own. */
function findButtonWarnings(ui: Ui): Warning[] {
  const root = ui.host.element.getRootNode() as ParentNode;
  if (root.querySelector('spiderette-game') !== ui.host.element) return [];
  return [...root.querySelectorAll(PROSE_BUTTON_SELECTOR)].flatMap((button) => {
    const id = readTargetId(button);
    const { name } = readCommand(button);
    if (!id) return [];
    const target = findTarget(button, id);
    const isBoard = target?.matches('spiderette-game, div.spiderette-game, :has(> spiderette-game)');
    const isMisdirected = name === 'move' ? !isBoard : !target && COMMAND_NAMES.some((each) => each === name);
    return isMisdirected ? createWarning(ui, 'commandfor', ui.t('noGame', { id })) : [];
  });
}

export const findMarkupWarnings = (ui: Ui): Warning[] => [
  ...findSlotWarnings(ui),
  ...findDependencyWarnings(ui),
  ...findButtonWarnings(ui),
];
