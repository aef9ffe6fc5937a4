import { signal } from '@preact/signals-core';
import type { Highlight } from '../lessons/highlight.ts';
import type { ActiveGame } from '../game/lifecycle.ts';
import type { Scene } from '../board/scene.ts';
import { getDefaultControls, type Control } from '../attributes/controls.ts';
import type { Board } from '../board/board.ts';
import { waitUntilPainted } from '../platform/frames.ts';
import { enterFullScreen, exitFullScreen, isFullScreen } from '../platform/full-screen.ts';
import type { DealRequest } from '../session/dealing/deal-request.ts';
import type { Session } from '../session/session.ts';
import { createTranslator, type Translate } from '../text/translate.ts';
import type { HostContent } from './demo/host-content.ts';
import { DialogStack } from './dialogs/dialog-stack.ts';

/** Controls that do the same as another, and are disabled with it. */
const EQUIVALENT_CONTROLS: Partial<Record<Control, Control>> = { back: 'undo', reset: 'restart' };

/** The code that a full game's first frame does not need. */
export interface UiExtensions {
  readonly board: Scene['extensions'];
  readonly content: HostContent;
  readonly handleKey: (event: KeyboardEvent, ui: Ui, isPointerFocus: boolean) => void;
  readonly selectHighlight: (ui: Ui, active: ActiveGame) => Highlight;
}

/** What the views need from their element. */
export interface UiHost {
  readonly element: HTMLElement;
  readonly getBoardId: () => string;
  /** Sets `Ui.extensions`, or after a failure `Ui.hasLoadFailed`. */
  readonly loadExtensions: () => void;
  /** Lets the page cancel a share. */
  readonly allowsShare: (text: string, url: string) => boolean;
}

/** What one board's views share: its session, and the state that exists only on screen. */
export class Ui {
  readonly session: Session;
  readonly host: UiHost;
  readonly dialogs = new DialogStack();
  /** The height of the notice that covers the bottom of the board. */
  readonly noticeHeight = signal(0);
  /** The deal of a shared link, until the player accepts or dismisses it. */
  readonly sharedRequest = signal<DealRequest>();
  /** The extensions could not be loaded. */
  readonly hasLoadFailed = signal(false);
  board?: Board;
  readonly #extensions = signal<UiExtensions>();
  readonly #translate = signal(createTranslator('en'));
  readonly #isFullScreen = signal(false);

  constructor(session: Session, host: UiHost) {
    this.session = session;
    this.host = host;
  }

  get t(): Translate {
    return this.#translate.value;
  }

  set t(translate: Translate) {
    this.#translate.value = translate;
  }

  get extensions(): UiExtensions | undefined {
    return this.#extensions.value;
  }

  set extensions(extensions: UiExtensions) {
    this.#extensions.value = extensions;
  }

  /** For the extensions' own code. */
  get content(): HostContent {
    if (!this.extensions) throw new Error('Ui.content was read before Ui.extensions was set.');
    return this.extensions.content;
  }

  get frame(): HTMLElement | undefined {
    return this.host.element.shadowRoot?.querySelector<HTMLElement>('.frame') ?? undefined;
  }

  get isFullScreen(): boolean {
    return this.#isFullScreen.value;
  }

  /** Whether the page allows `control` at all: by button, key or prose button. */
  allowsControl(control: Control): boolean {
    const { disable = [], still } = this.session.config?.values ?? {};
    return !still && !disable.some((name) => name === control || name === EQUIVALENT_CONTROLS[control]);
  }

  /** Whether `control` has a button. */
  showsControl(control: Control): boolean {
    const { config } = this.session;
    return this.allowsControl(control) && (config?.values.controls ?? getDefaultControls(config?.lesson)).includes(control);
  }

  async setFullScreen(isOn: boolean): Promise<void> {
    if (!this.frame) return;
    await (isOn ? enterFullScreen : exitFullScreen)(this.frame);
    this.readFullScreenState();
    this.board?.focus();
  }

  readFullScreenState(): void {
    this.#isFullScreen.value = !!this.frame && isFullScreen(this.frame);
  }

  /** Call it before a game's first cards are drawn, and before input moves cards. All but the cards then waits until the next frame is painted. */
  prioritizeCards(): void {
    const { deferredWork, pendingWork } = this.session;
    void pendingWork.track(deferredWork.defer(waitUntilPainted));
  }

  /** Call it before a focused button is removed, so that the board's keys keep working. */
  retainFocus(): void {
    this.board?.element.focus({ preventScroll: true });
  }
}
