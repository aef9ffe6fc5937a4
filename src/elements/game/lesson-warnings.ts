import type { Config } from '../../attributes/game-config.ts';
import { checkLesson } from '../../lessons/check.ts';
import type { Ui } from '../../ui/ui.ts';
import { runInSlices } from '../../util/scheduler.ts';
import type { Warning } from '../event-details.ts';

/** Finds an impossible task, a highlight that points at nothing, and captions that do not match the line. */
export async function findLessonWarnings(ui: Ui, config: Config, signal: AbortSignal): Promise<Warning[]> {
  const { captions } = ui.content;
  const content = {
    captionCount: captions.length,
    captionHighlights: captions.map(({ highlight }) => highlight),
    wrongMoves: ui.content.listSlotted('wrong').map(({ dataset }) => dataset.move),
  };
  const warnings = (await runInSlices(checkLesson(config, content), { signal })) ?? [];
  return warnings.map(({ attribute, reason }) => ({
    message: ui.t(attribute === 'captions' ? 'badCaptions' : 'badAttribute', { attribute, reason }),
    attribute,
  }));
}
