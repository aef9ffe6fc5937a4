import { formatStats, renderFigures, type Figure } from '../../ui/common/format.ts';
import { renderError, type Subject } from '../companion/companion-view.ts';
import { PlayerView } from '../companion/player-view.ts';
import type { SpideretteStats } from './stats.ts';

interface StatsModel {
  readonly figures: readonly Figure[];
  readonly warning?: string;
}

export class StatsView extends PlayerView<SpideretteStats, StatsModel> {
  protected selectContent(subject: Subject): StatsModel {
    const { statistics, warning } = this.selectRecord(subject);
    return { figures: formatStats(subject.t, statistics.stats), warning };
  }

  protected renderContent({ figures, warning }: StatsModel): unknown {
    return [renderFigures(figures), renderError(warning)];
  }
}
