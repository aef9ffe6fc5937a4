const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

/** Cancels two kinds of tap on the cards: one that only closes the menu, and the second half of a double tap on an overlay. */
export class TapGuard {
  #lastOverlayEvent?: PointerEvent;

  handleEvent(event: PointerEvent): void {
    const frame = event.currentTarget as Element;
    if (!(event.target as Element).closest('.table')) {
      if (event.type === 'pointerup') this.#lastOverlayEvent = event;
    } else if (event.type === 'pointerdown') {
      const closesMenu = frame.querySelector('.menu:popover-open');
      if (closesMenu || this.#isDoubleTap(event)) event.preventDefault();
      if (closesMenu) this.#lastOverlayEvent = event;
    }
  }

  #isDoubleTap({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    const last = this.#lastOverlayEvent;
    if (!last || timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
    return Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP_PIXELS;
  }
}
