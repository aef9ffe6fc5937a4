import { ReactiveElement, type PropertyValues } from '@lit/reactive-element';
import { effect } from '@preact/signals-core';
import { isEqual } from '../../util/equality.ts';

/**
 * An element that renders a model: plain data that `selectModel` derives from signals. The model is selected again when one
 * of those signals changes, and the element updates only if the new model differs.
 */
export abstract class ModelElement<Model> extends ReactiveElement {
  #model?: Model;
  #stopTracking?: () => void;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTracking?.();
  }

  /** @internal */
  protected get model(): Model | undefined {
    return this.#model;
  }

  /**
   * Undefined renders nothing.
   * @internal
   */
  protected abstract selectModel(): Model | undefined;

  /**
   * Updates the DOM.
   * @internal
   */
  protected abstract applyModel(model: Model | undefined): void;

  /** @internal */
  protected override shouldUpdate(): boolean {
    const previous = this.#model;
    let isSelected = false;
    this.#stopTracking?.();
    this.#stopTracking = effect(() => {
      // Signals change in the middle of a command, so a rerun only schedules the next selection.
      if (isSelected) return this.requestUpdate();
      isSelected = true;
      this.#model = this.selectModel();
    });
    if (!this.isConnected) this.#stopTracking();
    return !this.hasUpdated || !isEqual(previous, this.#model);
  }

  /** @internal */
  protected override update(changedProperties: PropertyValues): void {
    super.update(changedProperties);
    this.applyModel(this.#model);
  }
}
