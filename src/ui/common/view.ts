import { ContextConsumer } from '@lit/context';
import { uiContext } from '../context.ts';
import type { Ui } from '../ui.ts';
import { ModelElement } from './model-element.ts';

/** A part of the game's interface. It renders into its light DOM, which is inside the game's shadow root. */
export abstract class View<Model> extends ModelElement<Model> {
  readonly #context = new ContextConsumer(this, { context: uiContext });

  /** Available from the first connection on. */
  protected get ui(): Ui {
    if (!this.#context.value) throw new Error(`<${this.localName}> works only inside <spiderette-game>.`);
    return this.#context.value;
  }

  /** Whether the view must update in the frame after a move. */
  protected readonly isUrgent: boolean = false;

  protected override scheduleUpdate(): void | Promise<unknown> {
    const deferral = !this.isUrgent && this.ui.session.deferredWork.deferral;
    return deferral ? deferral.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
