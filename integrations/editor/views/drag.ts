const DRAG_THRESHOLD_PX = 6;

/** A `touchmove` listener. Chromium treats a quick drag as a fling even if nothing scrolls, and swallows the next tap. */
export const preventFling = (event: Event): void => event.preventDefault();

/** Translates `dragged` with the pointer of `down`. Calls `onDrop` with the release point if it passed the threshold. */
export function trackDrag(down: PointerEvent, dragged: HTMLElement[], onDrop: (x: number, y: number) => void): void {
  const handle = down.currentTarget as HTMLElement;
  const controller = new AbortController();
  const { signal } = controller;
  let hasMoved = false;

  const setTranslate = (translate: string) =>
    dragged.forEach(({ style }) => Object.assign(style, { translate, zIndex: translate && '2' }));
  const handleMove = ({ clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    hasMoved ||= Math.hypot(x, y) > DRAG_THRESHOLD_PX;
    if (hasMoved) setTranslate(`${x}px ${y}px`);
  };
  const handleEnd = ({ type, clientX, clientY }: PointerEvent) => {
    setTranslate('');
    // Suppress the click that ends a drag. It is dispatched in the same task, if at all.
    setTimeout(() => controller.abort());
    if (hasMoved && type === 'pointerup') onDrop(clientX, clientY);
  };

  handle.setPointerCapture(down.pointerId);
  handle.addEventListener('pointermove', (event) => event.buttons && handleMove(event), { signal });
  handle.addEventListener('pointerup', handleEnd, { signal });
  handle.addEventListener('pointercancel', handleEnd, { signal });
  handle.addEventListener('click', (event) => hasMoved && event.stopImmediatePropagation(), { signal, capture: true });
}
