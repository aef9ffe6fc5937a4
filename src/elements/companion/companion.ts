import type { AttributeInputs } from '../../attributes/definitions.ts';
import { TOGGLE_NAMES, type Toggle } from '../../engine/rules.ts';
import { findNearestLang } from '../../platform/language.ts';
import { createTranslator, loadLocale } from '../../text/translate.ts';
import { LazyModule } from '../../util/lazy-module.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import { InputElement } from '../input-element.ts';

/** The views of all companions but the rules, which are much larger. */
export const viewsModule = new LazyModule(() => import('./views.ts'));

/** The part of a companion that is loaded on demand. */
export interface CompanionDelegate {
  connect(): void;
  disconnect(): void;
  selectModel(): unknown;
  applyModel(model: unknown): void;
  /** Resolves once the view has its data. */
  waitUntilReady(): Promise<unknown>;
}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- `defineInputs` adds the accessors
export interface Companion extends Pick<AttributeInputs, 'variant' | Toggle> {}

/** An element that goes with a game elsewhere on the page, or with the rules that its own attributes name. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export abstract class Companion extends InputElement<unknown> {
  static {
    this.defineInputs(['for', 'variant', ...TOGGLE_NAMES]);
  }

  /**
   * The `id` of the game. Without it or rules of the element's own, the first game that is not a demo, in the same post or else on the page.
   * @attr for
   */
  declare for?: string | null;

  readonly #slot = document.createElement('slot');
  #view?: CompanionDelegate;
  #loading?: Promise<void>;
  #hasLoadFailed = false;

  /** Resolves once the element's code is loaded and its current attributes are drawn, or an error shows. */
  get ready(): Promise<void> {
    return this.#waitUntilReady();
  }

  /** @internal */
  override connectedCallback(): void {
    this.adoptEarlyProperties();
    super.connectedCallback();
    this.#view?.connect();
    this.#loading ??= this.#loadView();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view?.disconnect();
  }

  /**
   * Rejects with a `ModuleLoadError`.
   * @internal
   */
  protected abstract createView(): Promise<CompanionDelegate>;

  /** @internal */
  protected handleInputChange(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected selectModel(): unknown {
    return this.#view ? this.#view.selectModel() : this.#hasLoadFailed && createTranslator(findNearestLang(this))('notLoaded');
  }

  /**
   * Until the view is loaded, the element's own content shows, such as a server has rendered.
   * @internal
   */
  protected applyModel(model: unknown): void {
    this.#slot.remove();
    if (this.#view) return this.#view.applyModel(model);
    this.#slot.replaceChildren(model ? Object.assign(document.createElement('p'), { part: 'error', textContent: model }) : '');
    this.renderRoot.append(this.#slot);
  }

  async #loadView(): Promise<void> {
    const locale = loadLocale(findNearestLang(this))?.catch(ignoreLoadError);
    [this.#view] = await Promise.all([this.createView().catch(ignoreLoadError), locale]);
    this.#hasLoadFailed = !this.#view;
    if (!this.#view) addEventListener('online', () => void (this.#loading = this.#loadView()), { once: true });
    if (this.isConnected) this.#view?.connect();
    this.requestUpdate();
  }

  async #waitUntilReady(): Promise<void> {
    await this.updateComplete;
    await this.#loading;
    await this.updateComplete;
    await this.#view?.waitUntilReady();
    await this.updateComplete;
  }
}
