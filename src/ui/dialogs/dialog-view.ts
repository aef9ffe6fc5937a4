import { html, type TemplateResult } from 'lit';
import { adoptStyles } from '../../platform/styles.ts';
import { enDialogs } from '../../text/locales/en-dialogs.ts';
import { addEnglishStrings } from '../../text/translate.ts';
import { renderIconButton } from '../common/buttons.ts';
import { TemplateView } from '../common/template-view.ts';
import type { Panel } from './dialog-stack.ts';
import dialogStyles from './dialog.css?inline';

addEnglishStrings(enDialogs);
import keysStyles from './keys.css?inline';

interface DialogModel {
  readonly panel: Panel;
  readonly title: string;
  readonly closeLabel: string;
  readonly content: TemplateResult;
  /** A search that was running when the dialog opened can still start a playback, which then has to be paused. */
  readonly isShowingSolution: boolean;
}

/** A click on the backdrop targets the dialog itself, at a point outside its box. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** The modal dialog that shows the current panel. */
export class DialogView extends TemplateView<DialogModel> {
  #shownPanel?: Panel;
  /** A text selection that is dragged out of a field also ends in a click on the backdrop. */
  #wasPressedOnBackdrop = false;

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.getRootNode() as ShadowRoot, [dialogStyles, keysStyles]);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ui.dialogs.closeAll();
  }

  protected selectModel(): DialogModel | undefined {
    const { t, dialogs, session } = this.ui;
    const panel = dialogs.current;
    if (!panel) return undefined;
    const isShowingSolution = session.analysis?.playback.kind === 'show';
    return { panel, title: t(panel.title), closeLabel: t('close'), content: panel.render(), isShowingSolution };
  }

  protected override willUpdate(): void {
    // Closing restores the focus, which removing the dialog would not.
    if (this.#shownPanel !== this.model?.panel) this.querySelector('dialog')?.close();
  }

  protected renderModel({ panel, title, closeLabel, content }: DialogModel): unknown {
    const { dialogs } = this.ui;
    const close = () => dialogs.closeCurrent();
    const handleClose = ({ target }: Event) => dialogs.current === panel && !(target as HTMLDialogElement).open && close();
    const handlePointerDown = (event: PointerEvent) => void (this.#wasPressedOnBackdrop = isOnBackdrop(event));
    const handleClick = (event: MouseEvent) => this.#wasPressedOnBackdrop && isOnBackdrop(event) && close();
    return html`<dialog part="dialog" aria-labelledby="title" aria-describedby="note" @close=${handleClose} @pointerdown=${handlePointerDown} @click=${handleClick}>
      <header>
        <h2 id="title" .textContent=${title}></h2>
        ${renderIconButton('close', closeLabel, close)}
      </header>
      ${content}
    </dialog>`;
  }

  protected override updated(): void {
    const { panel, isShowingSolution } = this.model ?? {};
    if (this.#shownPanel !== panel && this.isConnected) this.querySelector('dialog')?.showModal();
    this.#shownPanel = panel;
    // Deferred, because no command runs during an update.
    if (isShowingSolution) queueMicrotask(() => this.ui.session.analysis?.pauseSolution());
  }
}
