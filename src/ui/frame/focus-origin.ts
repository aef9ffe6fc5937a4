/** Tracks whether the focus was placed by a pointer. `:focus-visible` cannot tell on a key press, which makes it match. */
export class FocusOrigin {
  isPointer = false;

  handleEvent({ type, target, detail }: UIEvent): void {
    // A click that a key causes has a `detail` of 0.
    this.isPointer = type === 'click' ? detail > 0 : !(target as Element).matches(':focus-visible');
  }
}
