// Registers <spiderette-editor>.
import { SpideretteEditor } from './editor.ts';
import { EditorDeck } from './views/deck.ts';
import { EditorCanvas } from './views/canvas.ts';

const ELEMENTS = {
  'spiderette-editor-canvas': EditorCanvas,
  'spiderette-editor-deck': EditorDeck,
  'spiderette-editor': SpideretteEditor,
};

for (const [name, element] of Object.entries(ELEMENTS)) if (!customElements.get(name)) customElements.define(name, element);
