import { html, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.ts';
import type { ReviewController } from '../../session/analysis/review-controller.ts';
import type { ReviewProgress } from '../../text/describe-review.ts';
import { renderIconButton, renderTextButton } from '../common/buttons.ts';
import type { Ui } from '../ui.ts';

/** Consecutive moves with one verdict. */
interface Segment {
  readonly verdict: NonNullable<ReviewProgress['verdicts'][number]> | 'pending';
  length: number;
}

function listSegments({ verdicts }: ReviewProgress): Segment[] {
  const segments: Segment[] = [];
  for (const verdict of verdicts.map((each) => each ?? ('pending' as const))) {
    const last = segments.at(-1);
    if (last?.verdict === verdict) last.length++;
    else segments.push({ verdict, length: 1 });
  }
  return segments;
}

/** Steps through the game, over a strip that shows where it could still be won. */
export function renderReviewPanel(ui: Ui, review: ReviewController, game: Game, moveCount: number): TemplateResult {
  const { t } = ui;
  const { notices } = ui.session;
  const { findings = { verdicts: [] } } = review;
  const { turningPoint } = findings;
  const progress = t('reviewPlace', { move: moveCount, count: game.moveCount });
  const close = () => {
    ui.board?.focus();
    review.close();
  };
  const resume = () => {
    ui.board?.focus();
    review.resumeFromViewedMove();
  };
  const renderSegment = ({ verdict, length }: Segment) =>
    html`<span class=${verdict} .style=${`flex-grow:${length}`}><small .textContent=${t(`strip-${verdict}`)}></small></span>`;
  return html`<div class="notice review" part="review" role="group" aria-label=${t('review')}>
    <p aria-live="polite"><b .textContent=${progress}></b> <span .textContent=${(notices.current?.text ?? review.commentary)?.(t) ?? ''}></span></p>
    ${renderIconButton('close', t('close'), close)}
    <div class="scrubber">
      ${renderIconButton('back', t('back'), () => review.viewMove(moveCount - 1), !moveCount)}
      <div class="strip">
        <div aria-hidden="true">${listSegments(findings).map(renderSegment)}</div>
        <input
          type="range"
          max=${game.moveCount}
          .value=${`${moveCount}`}
          aria-label=${t('review')}
          aria-valuetext=${progress}
          @input=${({ target }: Event) => review.viewMove((target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      ${renderIconButton('forward', t('forward'), () => review.viewMove(moveCount + 1), moveCount === game.moveCount)}
    </div>
    <div class="actions">
      ${turningPoint ? renderIconButton('flag', t('turningPoint'), () => review.viewMove(turningPoint.index), turningPoint.index === moveCount) : ''}
      ${ui.allowsControl('undo') ? renderTextButton(t('playOn'), resume, 'main') : ''}
    </div>
  </div>`;
}
