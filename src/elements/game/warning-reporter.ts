import { getMountContainer } from '../../platform/mount.ts';
import { waitForPageScripts } from '../../platform/page.ts';
import { PROSE_BUTTON_SELECTOR } from '../../platform/prose-buttons.ts';
import type { Ui } from '../../ui/ui.ts';
import { LazyModule } from '../../util/lazy-module.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import type { Warning } from '../event-details.ts';
import { findAttributeWarnings } from './attribute-warnings.ts';
import type { HostEvents } from './host-events.ts';

const lessonWarningsModule = new LazyModule(() => import('./lesson-warnings.ts'));
const markupWarningsModule = new LazyModule(() => import('./markup-warnings.ts'));

/** Reports a writer's mistakes to the console and the page. Each is reported once for as long as it persists. */
export class WarningReporter {
  readonly #ui: Ui;
  readonly #events: HostEvents;
  readonly #knownAttributes: readonly string[];
  readonly #attributeObserver = new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => !['style', 'class'].includes(attributeName ?? ''))) this.check();
  });
  #reportedMessages = new Set<string>();
  #abortController?: AbortController;

  constructor(ui: Ui, events: HostEvents, knownAttributes: readonly string[]) {
    this.#ui = ui;
    this.#events = events;
    this.#knownAttributes = knownAttributes;
    ui.content.changed.subscribe(() => this.check());
  }

  connect(): void {
    const { element } = this.#ui.host;
    for (const target of [element, getMountContainer(element) ?? element])
      this.#attributeObserver.observe(target, { attributes: true });
  }

  disconnect(): void {
    this.#attributeObserver.disconnect();
    this.#abortController?.abort();
  }

  check(): void {
    this.#abortController?.abort();
    this.#abortController = new AbortController();
    void this.#ui.session.pendingWork.track(this.#runChecks(this.#abortController.signal));
  }

  report(warning: Warning): void {
    console.warn(`spiderette-game: ${warning.message}`, this.#ui.host.element);
    this.#events.dispatch('error', warning);
  }

  async #runChecks(signal: AbortSignal): Promise<void> {
    // Until the page is parsed, some captions may be missing.
    await waitForPageScripts();
    const lessonWarnings = signal.aborted ? [] : await this.#findLessonWarnings(signal);
    const markupWarnings = signal.aborted ? [] : await this.#findMarkupWarnings();
    if (signal.aborted) return;
    const warnings = [...findAttributeWarnings(this.#ui, this.#knownAttributes), ...lessonWarnings, ...markupWarnings];
    const previousMessages = this.#reportedMessages;
    this.#reportedMessages = new Set(warnings.map(({ message }) => message));
    const distinctWarnings = new Map(warnings.map((warning) => [warning.message, warning]));
    for (const [message, warning] of distinctWarnings) if (!previousMessages.has(message)) this.report(warning);
  }

  async #findMarkupWarnings(): Promise<Warning[]> {
    const { session, host } = this.#ui;
    const needsCheck =
      session.config?.values.autoplay ||
      host.element.querySelector(':scope > :is([slot], [data-slot], ol, ul):not([slot=won])') ||
      (host.element.getRootNode() as ParentNode).querySelector(PROSE_BUTTON_SELECTOR);
    const module = needsCheck ? await markupWarningsModule.load().catch(ignoreLoadError) : undefined;
    return module?.findMarkupWarnings(this.#ui) ?? [];
  }

  async #findLessonWarnings(signal: AbortSignal): Promise<Warning[]> {
    const { session, content } = this.#ui;
    const { config, store } = session;
    if (!config?.lesson || !store.isActive) return [];
    if (!config.lesson.task && !config.values.highlight && !content.captions.length && !content.listSlotted('wrong').length)
      return [];
    const module = await lessonWarningsModule.load().catch(ignoreLoadError);
    return module?.findLessonWarnings(this.#ui, config, signal) ?? [];
  }
}
