import type { ReactiveController, ReactiveElement } from 'lit';

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The weight of cross-axis distance, relative to distance in the direction of the key. */
const CROSS_AXIS_WEIGHT = 3;

/** Makes an element's buttons one tab stop. An arrow key focuses the nearest button in its direction. */
export class RovingFocus implements ReactiveController {
  readonly #host: ReactiveElement;
  #current?: HTMLButtonElement;
  #group?: Element | null;
  #hadFocus = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#handleKey(event));
  }

  get #buttons(): HTMLButtonElement[] {
    return [...this.#host.renderRoot.querySelectorAll('button')];
  }

  get #focused(): HTMLButtonElement | undefined {
    return this.#buttons.find((button) => button === this.#host.shadowRoot?.activeElement);
  }

  hostUpdate(): void {
    const focused = this.#host.hasUpdated ? this.#focused : undefined;
    this.#hadFocus = !!focused;
    this.#current = focused ?? this.#current;
    this.#group = this.#current?.parentElement;
  }

  /** If the current button was removed, the last button of its group becomes the tab stop. */
  hostUpdated(): void {
    const buttons = this.#buttons;
    const next =
      buttons.find((button) => button === this.#current) ??
      buttons.findLast((button) => button.parentElement === this.#group) ??
      buttons.find((button) => button.ariaPressed === 'true') ??
      buttons[0];
    this.#setTabStop(next, this.#hadFocus);
  }

  #setTabStop(next: HTMLButtonElement | undefined, takesFocus: boolean): void {
    this.#current = next;
    for (const button of this.#buttons) button.tabIndex = button === next ? 0 : -1;
    if (takesFocus && next !== this.#focused) next?.focus();
  }

  #handleKey(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const from = this.#focused?.getBoundingClientRect();
    if (!direction || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = direction;
    const candidates = this.#buttons.map((button) => {
      const { left, top } = button.getBoundingClientRect();
      const [right, down] = [left - from.left, top - from.top];
      const distance = right * x + down * y;
      return { button, ahead: distance, cost: distance + CROSS_AXIS_WEIGHT * Math.abs(right * y + down * x) };
    });
    const [nearest] = candidates.filter(({ ahead: distance }) => distance > 1).sort((a, b) => a.cost - b.cost);
    if (nearest) this.#setTabStop(nearest.button, true);
  }
}
