const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adds style sheets to a shadow root. A constructed sheet works only in its own document, so call this on every connection. */
export function adoptStyles(root: ShadowRoot, texts: readonly string[]): void {
  const ownerDocument = root.ownerDocument;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const byText = sheetsByDocument.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, byText);
  const added = texts.map((text) => {
    const sheet = byText.get(text) ?? new view.CSSStyleSheet();
    if (!byText.has(text)) sheet.replaceSync(text);
    byText.set(text, sheet);
    return sheet;
  });
  const retained = root.adoptedStyleSheets.filter((sheet) => sheet instanceof view.CSSStyleSheet && !added.includes(sheet));
  root.adoptedStyleSheets = [...retained, ...added];
}
