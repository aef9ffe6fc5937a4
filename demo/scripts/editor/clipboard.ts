/** Copies the text of `source`. Where the clipboard is blocked, selects it for the reader to copy. */
export function copyOnClick(button: HTMLElement, source: HTMLElement, status: HTMLElement): void {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(source);
      status.textContent = 'Copying is blocked here. Copy the selected text yourself.';
    }
  });
  // Clear the status when the text changes.
  new MutationObserver(() => status.replaceChildren()).observe(source, { childList: true });
}
