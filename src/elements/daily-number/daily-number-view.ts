import { html } from 'lit';
import { getDailyDealNumber } from '../../engine/daily.ts';
import type { Subject } from '../companion/companion-view.ts';
import { PlayerView } from '../companion/player-view.ts';
import type { SpideretteDailyNumber } from './daily-number.ts';

export class DailyNumberView extends PlayerView<SpideretteDailyNumber, string> {
  protected override readonly styles = [':host{display:inline}'];

  protected selectContent(subject: Subject): string {
    return `${getDailyDealNumber(subject.ruleSet.variant, this.selectToday(subject))}`;
  }

  protected renderContent(dealNumber: string): unknown {
    return html`<span .textContent=${dealNumber}></span>`;
  }
}
