import type { CommandName } from '../../attributes/controls.ts';
import { getGameStatus } from '../../game/game.ts';
import type { ActiveGame } from '../../game/lifecycle.ts';
import { mayUseHiddenCards } from '../../session/analysis/fairness.ts';
import { getDailyRuleSet } from '../../session/dealing/deal-request.ts';
import type { StringKey } from '../../text/locales/en.ts';
import { createMessage } from '../../text/message.ts';
import type { Ui } from '../ui.ts';
import { chooseDeal } from './choose-deal.ts';
import { runWithDialogs } from './dialogs-module.ts';

type CommandFunction = (ui: Ui, active: ActiveGame) => unknown;

/** Returns the string key of the reason why a command cannot run now, if there is one. */
type Precondition = (ui: Ui, active: ActiveGame) => StringKey | false | undefined;

interface Command {
  readonly run: CommandFunction;
  /** What the bar's button does, if that differs. */
  readonly runFromBar?: CommandFunction;
  readonly preconditions?: readonly Precondition[];
}

const needsUnwonGame: Precondition = (_, { game }) => getGameStatus(game) === 'won' && 'offWon';
const needsMove: Precondition = (_, { game }) => !game.moveCount && 'offAtStart';
const needsHiddenCards: Precondition = ({ session }) => !mayUseHiddenCards(session) && 'offFair';
/** During a review, the command would act on a position other than the one shown. */
const needsNoReview: Precondition = (_, { viewedCount }) => viewedCount !== undefined && 'offInReview';
const needsRedoMove: Precondition = (_, { game }) => game.moveCount === game.history.length && 'offNoRedo';
const needsFinish: Precondition = ({ session }, { lesson }) => !lesson && !session.detectors?.finish.canFinish && 'offNoFinish';
const needsOwnWin: Precondition = (_, { game, lesson }) =>
  (getGameStatus(game) !== 'won' || game.isShown || game.isPractice || !!lesson) && 'offHere';
const needsLine: Precondition = ({ session }) => !session.demo?.hasLine && 'offHere';
const needsEarlierStep: Precondition = (ui, active) =>
  ui.session.demo ? !ui.session.demo.canStepBack && 'offAtStart' : needsMove(ui, active);

/** Asks for confirmation only if there is a solution, and showing it costs the win. */
const showSolution: CommandFunction = (ui, { game, lesson }) =>
  ui.session.runAnalysis(async (analysis) => {
    if (game.isShown || game.isPractice || game.stage === 'finished' || lesson) return analysis.showSolution();
    if ((await analysis.showVerdict(true)).verdict !== 'winnable') return;
    const question = { title: 'show', note: createMessage('showNote'), confirmLabel: 'show' } as const;
    return runWithDialogs(ui, ({ openQuestion }) => openQuestion(ui, question, () => analysis.showSolution()));
  });

const playDaily: CommandFunction = (ui, { game }) => {
  const { values, ruleSet = game } = ui.session.config ?? {};
  chooseDeal(ui, { deal: 'daily', ruleSet: getDailyRuleSet({ deal: values?.deal ?? 'random', ruleSet }, game) });
};

const dealAgain: CommandFunction = (ui, { game, lesson }) =>
  lesson ? ui.session.store.restart() : chooseDeal(ui, { deal: 'random', ruleSet: game });

/** A page that offers neither the rules nor the settings has fixed the game, which leaves nothing to choose. */
const chooseNewGame: CommandFunction = (ui, active) =>
  active.lesson || !(ui.showsControl('rules') || ui.showsControl('settings'))
    ? dealAgain(ui, active)
    : runWithDialogs(ui, ({ openNewGameDialog }) => openNewGameDialog(ui, active.game));

const createStepCommand =
  (name: 'undo' | 'redo'): CommandFunction =>
  (ui) => {
    ui.prioritizeCards();
    ui.session.store[name]();
  };

const restart: CommandFunction = ({ session }) => session.store.restart();

/** What each control does, for buttons, keys and the page's prose buttons alike. */
const COMMANDS: Record<CommandName, Command> = {
  new: { run: dealAgain, runFromBar: chooseNewGame },
  undo: { run: createStepCommand('undo'), preconditions: [needsNoReview, needsMove] },
  redo: { run: createStepCommand('redo'), preconditions: [needsNoReview, needsRedoMove] },
  hint: {
    run: ({ session }) => session.runAnalysis((analysis) => analysis.showHint()),
    preconditions: [needsNoReview, needsUnwonGame],
  },
  restart: { run: restart, preconditions: [needsMove] },
  finish: {
    run: ({ session }) => session.runAnalysis((analysis) => analysis.autoFinish()),
    preconditions: [needsNoReview, needsUnwonGame, needsFinish],
  },
  check: {
    run: ({ session }) => session.runAnalysis((analysis) => analysis.showVerdict()),
    preconditions: [needsNoReview, needsUnwonGame, needsHiddenCards],
  },
  show: { run: showSolution, preconditions: [needsNoReview, needsUnwonGame, needsHiddenCards] },
  review: {
    run: (ui) => runWithDialogs(ui, () => ui.session.runAnalysis(({ review }) => review.open())),
    preconditions: [needsNoReview, needsMove, needsHiddenCards],
  },
  share: { run: (ui, { game }) => runWithDialogs(ui, ({ shareResult }) => shareResult(ui, game)), preconditions: [needsOwnWin] },
  daily: { run: playDaily },
  deal: { run: (ui, { game }) => runWithDialogs(ui, ({ openDealDialog }) => openDealDialog(ui, game)) },
  games: {
    run: (ui) => runWithDialogs(ui, ({ openGamesDialog }) => openGamesDialog(ui)),
    preconditions: [(_, { lesson }) => lesson && 'offHere'],
  },
  stats: { run: (ui, { game }) => runWithDialogs(ui, ({ openStatisticsDialog }) => openStatisticsDialog(ui, game)) },
  rules: { run: (ui, { game }) => runWithDialogs(ui, ({ openRulesDialog }) => openRulesDialog(ui, game)) },
  settings: { run: (ui) => runWithDialogs(ui, ({ openSettingsDialog }) => openSettingsDialog(ui)) },
  keys: { run: (ui, { game }) => runWithDialogs(ui, ({ openKeysDialog }) => openKeysDialog(ui, game.rules)) },
  fullscreen: { run: (ui) => ui.setFullScreen(!ui.isFullScreen) },
  back: { run: ({ session: { demo, store } }) => (demo ? demo.stepBack() : store.undo()), preconditions: [needsEarlierStep] },
  play: { run: ({ session }) => session.demo?.togglePlaying(), preconditions: [needsLine] },
  forward: {
    run: ({ session }) => session.demo?.stepForward(),
    preconditions: [needsLine, ({ session }) => !session.demo?.canStepForward && 'offAtEnd'],
  },
  reset: {
    run: restart,
    preconditions: [
      (ui, active) => (ui.session.demo?.step ?? -1) === (active.lesson?.openingStep ?? -1) && needsEarlierStep(ui, active),
    ],
  },
  answer: {
    run: ({ session }) => session.runAnalysis((analysis) => analysis.showTaskAnswer()),
    preconditions: [(_, { lesson }) => !lesson?.task && 'offHere'],
  },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** The string key of the reason why a command cannot run now. Undefined if it can. */
export function getDisabledReason(name: CommandName, ui: Ui): StringKey | undefined {
  const { activeGame, isActive } = ui.session.store;
  if (!activeGame || !isActive || !ui.allowsControl(name)) return 'offHere';
  for (const check of COMMANDS[name].preconditions ?? []) {
    const reason = check(ui, activeGame);
    if (reason) return reason;
  }
}

export const canRunCommand = (name: CommandName, ui: Ui): boolean => !getDisabledReason(name, ui);

/** A command that cannot run says why. On a demo that is only announced, since a notice would cover the caption. */
export function runCommand(name: CommandName, ui: Ui, isFromBar = false): void {
  const { store, notices, announcer, demo } = ui.session;
  if (!store.activeGame || !store.isActive || !ui.allowsControl(name)) return;
  const reason = getDisabledReason(name, ui);
  if (reason) return demo ? announcer.announce(createMessage(reason)) : notices.show({ text: createMessage(reason) });
  const { run, runFromBar = run } = COMMANDS[name];
  Promise.resolve((isFromBar ? runFromBar : run)(ui, store.activeGame)).catch((error: unknown) =>
    notices.showLoadError(error, () => runCommand(name, ui, isFromBar)),
  );
}
