import { effect } from '@preact/signals-core';
import { AttributeError, hasLessonInputs, readGameConfig } from '../../attributes/game-config.ts';
import { formatMove } from '../../engine/move-notation.ts';
import { toGameState } from '../../game/game-state.ts';
import { describeContext } from '../../platform/board-context.ts';
import { findNearestLang, watchLanguage } from '../../platform/language.ts';
import { getMountContainer } from '../../platform/mount.ts';
import { getPageAddress, getPlayerData, waitForPageScripts } from '../../platform/page.ts';
import { hasSharedDeal } from '../../platform/share-parameters.ts';
import { watchVisibility } from '../../platform/visibility.ts';
import { Session } from '../../session/session.ts';
import { createTranslator, loadLocale } from '../../text/translate.ts';
import { Ui } from '../../ui/ui.ts';
import { isEqual } from '../../util/equality.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import type { GameAttributes } from './attributes.ts';
import { extensionsModule } from './extensions-module.ts';
import type { ExtensionsController } from './extensions.ts';
import { HostEvents } from './host-events.ts';
import { reflectStates } from './states.ts';

interface LanguageInputs {
  readonly lang: string;
  readonly strings: GameAttributes['strings'];
}

/** Connects a session to its element: attributes and the page's state go in, and DOM events come out. */
export class GameController {
  readonly session: Session;
  readonly ui: Ui;
  readonly events: HostEvents;
  readonly knownAttributes: readonly string[];
  readonly #element: GameAttributes;
  #extensions?: ExtensionsController;
  #cleanups: (() => void)[] = [];
  #hasChangedInputs = true;
  #isSeekScheduled = false;
  /** Read once, so that a saved game stays with its board when a script changes the `id`. */
  #boardId?: string;
  /** The inputs of the current translator. A new translator makes the board relabel its piles. */
  #languageInputs?: LanguageInputs;

  constructor(element: GameAttributes, knownAttributes: readonly string[]) {
    const { store } = (this.session = new Session({
      extensions: extensionsModule,
      getAddress: getPageAddress,
      getPlayerData,
      describeContext: () => describeContext(element),
      allowsMove: (move) => this.events.dispatchCancelable('before-move', { move: formatMove(move) }),
    }));
    this.ui = new Ui(this.session, {
      element,
      getBoardId: () => this.#boardId ?? '',
      loadExtensions: () => void this.loadExtensions(),
      allowsShare: (text, url) =>
        !!store.game && this.events.dispatchCancelable('share', { text, url, state: toGameState(store.game) }),
    });
    // First, so that the page's listeners find the states up to date.
    reflectStates(this.session, element.attachInternals().states);
    this.events = new HostEvents(this.ui);
    this.#element = element;
    this.knownAttributes = knownAttributes;
  }

  get isConnected(): boolean {
    return this.#cleanups.length > 0;
  }

  /** The attributes or the page's address ask for more than a plain full game, and the code for it is not loaded. */
  get isBlocked(): boolean {
    return !extensionsModule.exports && this.#needsExtensions;
  }

  connect(): void {
    const { session, events } = this;
    const element = this.#element;
    this.#boardId ??= element.id || (getMountContainer(element)?.id ?? '');
    if (!events.isStarted) void session.pendingWork.track(waitForPageScripts().then(() => events.start()));
    this.#updateLanguage();
    this.#cleanups = [watchLanguage(element, () => this.#updateLanguage()), this.#watchForRecovery()];
    this.#extensions?.connect();
    // It reports the connection synchronously, so `isConnected` must already be true.
    const onChange = session.store.setVisibility.bind(session.store);
    this.#cleanups.push(watchVisibility(element, { onChange, onReturn: () => session.handleTabReturn() }));
  }

  disconnect(): void {
    this.#extensions?.disconnect();
    if (this.ui.isFullScreen) void this.ui.setFullScreen(false);
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }

  /** Attributes that change in the same task are applied together, in a microtask. */
  scheduleInputs(): void {
    if (!this.#hasChangedInputs) void this.session.pendingWork.track(Promise.resolve().then(() => this.applyInputs()));
    this.#hasChangedInputs = true;
  }

  /** Takes a demo to its `step` when the inputs are applied. */
  scheduleSeek(): void {
    this.#isSeekScheduled = true;
    this.scheduleInputs();
  }

  applyInputs(): void {
    // An event listener may change the attributes again.
    while (this.#hasChangedInputs && this.isConnected) {
      if (this.isBlocked) return void (this.ui.hasLoadFailed.value || this.loadExtensions());
      this.#hasChangedInputs = false;
      if (this.#needsExtensions) this.#addExtensions();
      if (!isEqual(this.#languageInputs, this.#readLanguageInputs())) this.#updateLanguage();
      this.events.runBatch(() => this.#configure());
      this.#extensions?.checkWarnings();
      if (!this.#extensions) this.session.deferredWork.run(() => void this.loadExtensions());
    }
  }

  /** Adds the extensions to this board, synchronously if their module is loaded. A failure shows as a notice. */
  loadExtensions(): Promise<void> {
    return this.session.pendingWork.track(this.#loadAndAddExtensions());
  }

  async #loadAndAddExtensions(): Promise<void> {
    const { ui } = this;
    const isLoaded = !!(extensionsModule.exports ?? (await extensionsModule.load().catch(ignoreLoadError)));
    ui.hasLoadFailed.value = !isLoaded;
    if (isLoaded) {
      this.#addExtensions();
      this.applyInputs();
    } else if (this.isBlocked) this.events.dispatch('error', { message: ui.t('notLoaded') });
  }

  /** Repeats a failed load when the connection returns, or another board's load succeeds. Returns a function that stops it. */
  #watchForRecovery(): () => void {
    const retryLoad = () => void this.loadExtensions();
    return effect(() => {
      if (!this.ui.hasLoadFailed.value) return;
      if (extensionsModule.exports) queueMicrotask(retryLoad);
      addEventListener('online', retryLoad);
      return () => removeEventListener('online', retryLoad);
    });
  }

  get #needsExtensions(): boolean {
    return hasLessonInputs(this.#element) || hasSharedDeal();
  }

  #addExtensions(): void {
    if (this.#extensions) return;
    this.#extensions = new (extensionsModule.requireExports().ExtensionsController)(this);
    if (this.isConnected) this.#extensions.connect();
  }

  #configure(): void {
    const { session, ui } = this;
    const seeksStep = this.#isSeekScheduled;
    this.#isSeekScheduled = false;
    try {
      const config = (extensionsModule.exports?.readConfig ?? readGameConfig)(this.#element);
      if (!session.config && !config.lesson) ui.prioritizeCards();
      session.configure(config, this.#boardId ?? '', seeksStep);
      this.#extensions?.handleConfig();
    } catch (error) {
      if (!(error instanceof AttributeError)) throw error;
      const { attribute, reason } = error;
      session.store.setError(error);
      this.events.dispatch('error', { message: ui.t('badAttribute', { attribute, reason }), attribute });
    }
  }

  #readLanguageInputs(): LanguageInputs {
    return { lang: findNearestLang(this.#element), strings: { ...this.#element.strings } };
  }

  #updateLanguage(): void {
    const { pendingWork } = this.session;
    const { lang, strings } = (this.#languageInputs = this.#readLanguageInputs());
    this.ui.t = createTranslator(lang, strings);
    const loading = loadLocale(lang);
    if (!loading) return;
    // English shows until the strings arrive. A failed load is repeated when an attribute changes.
    pendingWork.track(loading).catch((error: unknown) => {
      ignoreLoadError(error);
      this.#languageInputs = undefined;
    });
  }
}
