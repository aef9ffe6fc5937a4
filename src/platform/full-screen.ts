/** Where the Fullscreen API is missing or refuses, a popover fills the viewport instead. */
export async function enterFullScreen(frame: HTMLElement): Promise<void> {
  try {
    await frame.requestFullscreen();
  } catch {
    if (!frame.isConnected) return;
    frame.setAttribute('popover', 'manual');
    frame.showPopover();
  }
}

const isPopover = (frame: HTMLElement) => frame.hasAttribute('popover');

export const isFullScreen = (frame: HTMLElement): boolean =>
  isPopover(frame) || (frame.getRootNode() as ShadowRoot).fullscreenElement === frame;

export async function exitFullScreen(frame: HTMLElement): Promise<void> {
  if (isPopover(frame)) frame.removeAttribute('popover');
  else if (isFullScreen(frame)) await frame.ownerDocument.exitFullscreen();
}
