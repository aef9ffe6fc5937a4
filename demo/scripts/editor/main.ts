import '../../../integrations/editor/define.ts';
import { SpideretteEditor } from '../../../integrations/editor/editor.ts';
import { toDraft, toEmbed } from '../../../integrations/editor/model/draft.ts';
import { readSnippet, SnippetError } from '../../../integrations/editor/read-snippet.ts';
import { findFatalProblem, renderOpeningDiagram } from '../../../src/authoring/index.ts';
import { getElement } from '../get-element.ts';
import { copyOnClick } from './clipboard.ts';
import { downloadSvg } from './download.ts';
import { logEvents } from './event-log.ts';
import { saveWork, loadWork } from './saved-work.ts';
import { writeSnippet, type OutputOptions } from './snippet.ts';

const editor = getElement('editor', SpideretteEditor);
const options = getElement('output-options', HTMLFormElement);
const snippet = getElement('snippet', HTMLElement);
const problem = getElement('problem', HTMLElement);
const download = getElement('download', HTMLButtonElement);
const pasted = getElement('pasted', HTMLTextAreaElement);
const loaded = getElement('loaded', HTMLElement);

const getField = (name: string) => options.elements.namedItem(name) as HTMLInputElement;

const readOptions = (): OutputOptions => ({
  form: getField('form').value as OutputOptions['form'],
  script: getField('script').value,
  withDiagram: getField('diagram').checked,
});

function showOptions({ form, script, withDiagram }: OutputOptions): void {
  getField('form').value = form;
  getField('script').value = script;
  getField('diagram').checked = withDiagram;
}

function showSnippet(): void {
  const embed = toEmbed(editor.draft);
  const output = readOptions();
  const error = findFatalProblem(embed);
  snippet.textContent = writeSnippet(embed, output);
  problem.textContent = error ? `This snippet would show an error. Check the ${error.attribute} attribute. ${error.message}` : '';
  problem.hidden = !error;
  download.disabled = !!error;
  getElement('html-options', HTMLElement).hidden = output.form === 'markdown';
}

function updateOutput(): void {
  showSnippet();
  saveWork({ draft: editor.draft, output: readOptions(), pasted: pasted.value });
}

function loadPasted(): void {
  try {
    const { embed, form, script = getField('script').value, notes } = readSnippet(pasted.value);
    showOptions({ ...readOptions(), form, script });
    editor.replace(toDraft(embed));
    updateOutput();
    loaded.textContent = ['It is in the editor. “Undo edit” brings back what was there.', ...notes].join(' ');
    if (!notes.length) editor.scrollIntoView();
  } catch (error) {
    if (!(error instanceof SnippetError)) throw error;
    loaded.textContent = error.message;
  }
}

const savedWork = loadWork();
if (savedWork) {
  editor.draft = savedWork.draft;
  pasted.value = savedWork.pasted;
  showOptions(savedWork.output);
}
showSnippet();

editor.addEventListener('spiderette-draft', updateOutput);
options.addEventListener('input', updateOutput);
options.addEventListener('submit', (event) => event.preventDefault());
pasted.addEventListener('input', updateOutput);
getElement('load', HTMLElement).addEventListener('click', loadPasted);
download.addEventListener('click', () => downloadSvg(renderOpeningDiagram(toEmbed(editor.draft)), 'spiderette.svg'));
copyOnClick(getElement('copy', HTMLElement), snippet, getElement('copied', HTMLElement));
logEvents(editor, getElement('events', HTMLElement));
