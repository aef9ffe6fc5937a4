import { CONTROLS } from '../../attributes/controls.ts';
import type { Ui } from '../ui.ts';
import { selectLook } from './look.ts';

export interface FrameModel {
  readonly isDemo: boolean;
  readonly isStill: boolean;
  readonly hasPrompt: boolean;
  readonly isFourColor: boolean;
  readonly hasDialog: boolean;
  /** They reserve the bar's space, since it renders after the cards. */
  readonly barClassNames: string;
  readonly lang: string;
  readonly theme: string;
  readonly cardBack: string;
  /** Shows while the extensions cannot be loaded. */
  readonly loadError?: { readonly text: string; readonly retryLabel: string };
  /** The message for an invalid attribute. */
  readonly error?: string;
}

function selectBarClassNames(ui: Ui): string {
  if (ui.showsControl('info')) return 'filled with-info';
  // Share is on the win panel.
  return ui.isFullScreen || CONTROLS.some((name) => name !== 'share' && ui.showsControl(name)) ? 'filled' : '';
}

/** `hasDemoAttributes` decides the shape of a board that has no game to show. */
export function selectFrameModel(ui: Ui, hasDemoAttributes: boolean): FrameModel {
  const { t, session, dialogs, extensions } = ui;
  const { store, config, settings } = session;
  const state = store.phase === 'invalid' ? store.state : undefined;
  const error = state?.phase === 'invalid' ? state.error : undefined;
  return {
    isDemo: error || store.phase === 'empty' ? hasDemoAttributes : store.phase === 'lesson',
    isStill: !!config?.values.still,
    hasPrompt: !!extensions?.content.listSlotted('prompt').length,
    isFourColor: settings.values.fourColor,
    hasDialog: dialogs.wasOpened,
    barClassNames: selectBarClassNames(ui),
    lang: t.lang,
    ...selectLook(ui),
    loadError: ui.hasLoadFailed.value ? { text: t('notLoaded'), retryLabel: t('tryAgain') } : undefined,
    error: error && t('badAttribute', { attribute: error.attribute, reason: error.reason }),
  };
}
