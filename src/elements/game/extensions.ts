// All of a board that the first frame of a full game does not need: the bar, notices, commands, lessons and warnings.
import { BOARD_EXTENSIONS } from '../../board/extensions.ts';
import boardStyles from '../../board/extensions.css?inline';
import { prefersReducedMotion } from '../../board/render/motion.ts';
import { waitForPageScripts } from '../../platform/page.ts';
import { watchProseButtons, type ProseCommand } from '../../platform/prose-buttons.ts';
import { adoptStyles } from '../../platform/styles.ts';
import { EndDetectors } from '../../session/analysis/end-detectors.ts';
import { addMoveFeedback } from '../../session/feedback/move-feedback.ts';
import { en } from '../../text/locales/en.ts';
import { addEnglishStrings } from '../../text/translate.ts';
import { BarView } from '../../ui/bar/bar-view.ts';
import barStyles from '../../ui/bar/bar.css?inline';
import { InfoView } from '../../ui/bar/info-view.ts';
import { handleKey } from '../../ui/commands/keys.ts';
import { openSharedDeal } from '../../ui/commands/shared-deal.ts';
import commonStyles from '../../ui/common/common.css?inline';
import { CaptionsView } from '../../ui/demo/captions-view.ts';
import demoStyles from '../../ui/demo/demo.css?inline';
import { selectHighlight } from '../../ui/demo/highlight.ts';
import { HostContent } from '../../ui/demo/host-content.ts';
import gameShapeStyles from '../../ui/frame/game-shapes.css?inline';
import overlayStyles from '../../ui/frame/overlays.css?inline';
import printStyles from '../../ui/frame/print.css?inline';
import { NoticeView } from '../../ui/notices/notice-view.ts';
import noticeStyles from '../../ui/notices/notice.css?inline';
import type { Ui } from '../../ui/ui.ts';
import type { HostEvents } from './host-events.ts';
import { schedulePreload } from './preload.ts';
import { runProseCommand } from './prose-command.ts';
import { WarningReporter } from './warning-reporter.ts';

export { readConfig } from '../../attributes/config.ts';
export { DemoController } from '../../session/demo/demo-controller.ts';
export { BoardStatistics } from '../../session/persistence/board-statistics.ts';

addEnglishStrings(en);

const STYLES = [boardStyles, commonStyles, overlayStyles, barStyles, noticeStyles, gameShapeStyles, demoStyles, printStyles];

const VIEWS = {
  'spiderette-bar': BarView,
  'spiderette-info': InfoView,
  'spiderette-captions': CaptionsView,
  'spiderette-notice': NoticeView,
};

/** What the extensions need from a board's controller. */
interface ExtendedBoard {
  readonly ui: Ui;
  readonly events: HostEvents;
  readonly knownAttributes: readonly string[];
  applyInputs(): void;
}

/** Adds the extensions to one board. */
export class ExtensionsController {
  readonly #board: ExtendedBoard;
  readonly #warnings: WarningReporter;
  #stopWatchingButtons?: () => void;
  #cancelPreload?: () => void;

  constructor(extended: ExtendedBoard) {
    const { ui, events, knownAttributes } = (this.#board = extended);
    for (const [name, view] of Object.entries(VIEWS)) if (!customElements.get(name)) customElements.define(name, view);
    ui.extensions = { board: BOARD_EXTENSIONS, content: new HostContent(ui.host.element), handleKey, selectHighlight };
    addMoveFeedback(ui.session);
    ui.session.detectors = new EndDetectors(ui.session);
    ui.session.fullGame?.scheduleStatsReport();
    this.#warnings = new WarningReporter(ui, events, knownAttributes);
  }

  connect(): void {
    const { host, content } = this.#board.ui;
    const { element } = host;
    adoptStyles(element.shadowRoot as ShadowRoot, STYLES);
    content.connect();
    this.#warnings.connect();
    this.#stopWatchingButtons = watchProseButtons(element, (command) => this.#runProseCommand(command));
    this.#preloadGameModules();
  }

  disconnect(): void {
    this.#board.ui.content.disconnect();
    this.#warnings.disconnect();
    this.#stopWatchingButtons?.();
    this.#cancelPreload?.();
    this.#cancelPreload = undefined;
  }

  /** Call it after the session has accepted new attributes. */
  handleConfig(): void {
    const { ui } = this.#board;
    const { autoplay, still } = ui.session.config?.values ?? {};
    ui.session.demo?.setAutoplay(!!autoplay && !still && !prefersReducedMotion());
    this.#preloadGameModules();
    if (openSharedDeal(ui)) void this.#scrollIntoView();
  }

  checkWarnings(): void {
    this.#warnings.check();
  }

  #preloadGameModules(): void {
    const { fullGame, store } = this.#board.ui.session;
    if (fullGame) this.#cancelPreload ??= schedulePreload(store);
  }

  /** Waits until the boards above this one have their heights. */
  async #scrollIntoView(): Promise<void> {
    const { session, host } = this.#board.ui;
    await session.pendingWork.track(waitForPageScripts());
    host.element.scrollIntoView({ block: 'nearest' });
  }

  #runProseCommand(command: ProseCommand): void {
    this.#board.applyInputs();
    const warning = runProseCommand(this.#board.ui, command);
    if (warning) this.#warnings.report(warning);
  }
}
