import { catchInputError, SpideretteError } from '../../engine/error.ts';
import { getPosition } from '../../game/game.ts';
import type { ActiveGame } from '../../game/lifecycle.ts';
import { NO_HIGHLIGHT, parseHighlight, type Highlight } from '../../lessons/highlight.ts';
import { getFirstCaptionedStep } from '../../lessons/line.ts';
import type { Ui } from '../ui.ts';
import { selectOpenArrows } from './open-arrows.ts';

/** The current caption's `data-highlight`, or else the board's `highlight`. */
export function selectHighlight({ session, content }: Ui, active: ActiveGame): Highlight {
  const { game, lesson } = active;
  const step = session.demo?.step;
  const { captions } = content;
  const text = lesson && step !== undefined && captions[step - getFirstCaptionedStep(lesson, captions.length)]?.highlight;
  if (typeof text !== 'string') {
    const highlight = session.config?.highlight ?? NO_HIGHLIGHT;
    return { ...highlight, arrows: selectOpenArrows(highlight.arrows, active) };
  }
  const highlight = catchInputError(() => parseHighlight(text, getPosition(game), game.rules));
  return highlight instanceof SpideretteError ? NO_HIGHLIGHT : highlight;
}
