/** Adds the `touch` command: a touch that starts at the first point of its payload, moves through the others, and ends. */
export const createTouchPlugin = () => ({
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'touch') return undefined;
    const { touchscreen } = session.browser.getPage(session.id);
    const [first, ...rest] = payload;
    const finger = await touchscreen.touchStart(...first);
    for (const point of rest) await finger.move(...point);
    await finger.end();
    return true;
  },
});
