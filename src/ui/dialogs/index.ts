// The views that no first frame needs. They are loaded together, through `dialogsModule`.
export { DialogView } from './dialog-view.ts';
export { openDealDialog } from './deal.ts';
export { openGamesDialog } from './games.ts';
export { openKeysDialog } from './keys.ts';
export { openNewGameDialog } from './new-game.ts';
export { confirmLeaveGame, openQuestion } from './question.ts';
export { renderReviewPanel } from './review-panel.ts';
export { openRulesDialog } from './rules.ts';
export { openSettingsDialog } from './settings.ts';
export { copyResult, shareResult } from './share.ts';
export { openStatisticsDialog } from './statistics.ts';
