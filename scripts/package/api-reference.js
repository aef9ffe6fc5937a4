import ts from 'typescript';
import { formatDefault, listControlRows } from './attribute-reference.js';
import { ENTRIES } from './entries.js';
import { ATTRIBUTES } from '../../src/attributes/definitions.ts';
import { TOGGLE_NAMES } from '../../src/engine/rules.ts';
import { en } from '../../src/text/locales/en.ts';
import { generateManifest } from './manifest.js';
import { createSourceReader } from './source.js';

const formatCode = (text) => `\`${text}\``;
const formatRow = (cells) => `| ${cells.map((cell = '') => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

/** Returns Markdown blocks, or none if `rows` is empty. */
const formatTable = (heading, columns, rows) =>
  rows.length ? [`### ${heading}`, [columns, columns.map(() => '---'), ...rows].map(formatRow).join('\n')] : [];

function formatAttributeType({ kind, choices } = {}) {
  if (kind === 'choice') return choices.map(formatCode).join(', ');
  return kind === 'switch' ? 'boolean' : 'text';
}

const formatControlsSection = () => [
  ...formatTable('Controls', ['control', 'shown by default in', 'description'], listControlRows()),
  '`controls` and `disable` take lists of these names. `menu` stands for the controls of the menu and `share`, `steps` for ' +
    '`back`, `play` and `forward`, and `none` for no control.',
  ...formatTable(
    'Commands',
    ['command', 'description'],
    [
      ['`--move`', "Plays the move in the button's `value`."],
      ['`--undo`, `--hint`, ...', 'Two hyphens and the name of a control do what that control does, unless it is disabled.'],
    ],
  ),
  'A [button in the page](demos.md#buttons-in-the-prose) sends one with `command`, to the board whose `id` is its `commandfor`.',
];

function formatElementSection(element) {
  const fields = element.members.filter(({ kind }) => kind === 'field');
  const methods = element.members.filter(({ kind }) => kind === 'method');
  const formatSignature = ({ name, parameters = [], static: isStatic }) => {
    const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}${type ? `: ${type.text}` : ''}`);
    return `${isStatic ? 'static ' : ''}${name}(${list.join(', ')})`;
  };
  const formatDescriptionTable = (heading, column, items) =>
    formatTable(
      heading,
      [column, 'description'],
      items.map(({ name, description }) => [formatCode(name), description]),
    );

  const isGame = element.tagName === 'spiderette-game';
  const attributes = element.attributes.filter(({ fieldName }) => isGame || !['variant', ...TOGGLE_NAMES].includes(fieldName));

  return [
    `## ${formatCode(`<${element.tagName}>`)}`,
    isGame ? element.description : `${element.description} It also takes the game's \`variant\` and toggles.`,
    ...formatTable(
      'Attributes',
      ['attribute', 'property', 'type', 'default', 'description'],
      attributes.map(({ name, fieldName, description }) => [
        formatCode(name),
        formatCode(fieldName),
        formatAttributeType(ATTRIBUTES[fieldName === 'compare' ? 'variant' : fieldName]),
        formatDefault(fieldName, isGame),
        description,
      ]),
    ),
    ...(isGame ? formatControlsSection() : []),
    ...formatTable(
      'Other properties',
      ['property', 'type', 'description'],
      fields
        .filter(({ attribute }) => !attribute)
        .map(({ name, readonly, type, description }) => [
          formatCode(name) + (readonly ? ' (read-only)' : ''),
          type && formatCode(type.text),
          description,
        ]),
    ),
    ...formatTable(
      'Methods',
      ['method', 'returns', 'description'],
      methods.map((method) => [
        formatCode(formatSignature(method)),
        method.return && formatCode(method.return.type.text),
        method.description,
      ]),
    ),
    ...formatDescriptionTable('Events', 'event', element.events),
    ...formatDescriptionTable('Slots', 'slot', element.slots),
    ...formatDescriptionTable('CSS custom properties', 'property', element.cssProperties),
    ...formatDescriptionTable('Parts', 'part', element.cssParts),
    ...formatDescriptionTable('States', 'state', element.cssStates),
  ];
}

function formatTypeDeclaration(symbol, { checker, getDescription, formatType }) {
  const formatComment = (each, indent = '') => (getDescription(each) ? `${indent}/** ${getDescription(each)} */\n` : '');
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const declared = symbol.declarations[0].getText().replace(/^export /, '');
  if (type.isUnion() && declared.includes('typeof')) {
    return `${formatComment(symbol)}type ${symbol.name} = ${type.types.map(formatType).toSorted().join(' | ')};`;
  }
  if (!(type.flags & ts.TypeFlags.Object)) return formatComment(symbol) + declared;
  const fields = type.getProperties().map((field) => {
    const fieldType = field.valueDeclaration?.type?.getText() ?? formatType(checker.getTypeOfSymbol(field));
    const name = /^\w+$/.test(field.name) ? field.name : `'${field.name}'`;
    return `${formatComment(field, '  ')}  ${name}${field.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${fieldType};\n`;
  });
  return `${formatComment(symbol)}interface ${symbol.name} {\n${fields.join('')}}`;
}

/** Too long to list, or listed in a table of their own. */
const UNLISTED_TYPES = ['Strings', 'SpideretteEventMap', 'Reason'];

function formatTypesSection(entry, source) {
  const types = source
    .getExports(entry)
    .filter(({ flags, name }) => !(flags & ts.SymbolFlags.Value) && !UNLISTED_TYPES.includes(name));
  return ['### Types', ['```ts', types.map((symbol) => formatTypeDeclaration(symbol, source)).join('\n\n'), '```'].join('\n')];
}

function formatValuesSection(entry, { checker, getExports, getDescription, formatType }) {
  const rows = getExports(entry)
    .filter(({ flags }) => flags & ts.SymbolFlags.Value)
    .map((symbol) => {
      const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      const name = symbol.declarations[0].name?.text ?? symbol.name;
      if (!signature) return [formatCode(symbol.name), '', getDescription(symbol)];
      // A destructured parameter is named after its type.
      const getParameterName = ({ name, type }) =>
        ts.isIdentifier(name) ? name.text : type.getText().replace(/^./, (first) => first.toLowerCase());
      const parameters = signature.declaration.parameters.map(
        (each) => getParameterName(each) + (checker.isOptionalParameter(each) ? '?' : ''),
      );
      return [
        formatCode(`${name}(${parameters.join(', ')})`),
        formatCode(formatType(signature.getReturnType())),
        getDescription(symbol),
      ];
    });
  return formatTable('Exports', ['export', 'returns', 'description'], rows);
}

function formatRefusalsSection({ checker, getExports }) {
  const reasons = checker.getDeclaredTypeOfSymbol(getExports(ENTRIES.index).find(({ name }) => name === 'RefuseReason'));
  const codes = Object.keys(en).filter((key) => reasons.types.some(({ value }) => value === key));
  return [
    ...formatTable(
      'Refusal codes',
      ['code', 'message'],
      codes.map((reason) => [formatCode(reason), en[reason]]),
    ),
    'These codes are stable. They are the type `Reason`, the result of `refusal`, the `code` of the error that `play` throws, ' +
      'and the `reason` of `spiderette-refuse`. Only the event uses `no-move` and `stock-target`.',
  ];
}

const INTRODUCTION = `<!-- Generated from the source by \`npm run docs\`. -->

# API reference

- Every attribute has a settable property, takes effect when changed, and ignores letter case and outer spaces.
- A boolean is on when it is empty or reads \`true\`, \`on\`, \`yes\`, \`1\` or its own name, and off when it reads \`false\`, \`off\`, \`no\` or \`0\`. Anything else is an error.
- A bad value shows a message in place of the board and fires \`spiderette-error\`. It starts no other game and harms nothing saved.
- Methods never ask for confirmation. \`state\` is current when \`move\`, \`undo\` and \`redo\` return, whatever is still animating.
- Events bubble, cross shadow boundaries and carry plain JSON in \`detail\`.

Positions and moves are written in the [notation](rules.md#notation). The elements are also described in the package's \`custom-elements.json\`.`;

/** Returns the text of docs/api.md. */
export function generateApiReference() {
  const source = createSourceReader();
  const blocks = [
    INTRODUCTION,
    ...generateManifest().modules[0].declarations.flatMap(formatElementSection),
    '## `spiderette-game`',
    'Defines the elements and exports their classes. Its types add the tags to `HTMLElementTagNameMap`, and the events ' +
      '(`SpideretteEventMap`) to every element, the document and the window. `Strings` is a [language table](theming.md#languages).',
    ...formatTypesSection(ENTRIES.index, source),
    '## `spiderette-game/engine`',
    'The [rules](rules.md) as pure functions over immutable positions. It needs no DOM.',
    ...formatValuesSection(ENTRIES.engine, source),
    ...formatRefusalsSection(source),
    ...formatTypesSection(ENTRIES.engine, source),
    '## `spiderette-game/solver`',
    'The [solver](solver.md). It needs no DOM.',
    ...formatValuesSection(ENTRIES.solver, source),
    ...formatTypesSection(ENTRIES.solver, source),
    '## `spiderette-game/server`',
    '[HTML for a server or a build](embedding.md#rendering-on-a-server). It needs no DOM.',
    ...formatValuesSection(ENTRIES.server, source),
    '## `spiderette-game/diagram`',
    '[Diagrams](markdown.md#diagrams) as SVG. It needs no DOM.',
    ...formatValuesSection(ENTRIES.diagram, source),
    ...['markdown-it', 'remark', 'satteri'].flatMap((name) => [
      `## ${formatCode(`spiderette-game/${name}`)}`,
      'The default export is a [Markdown plugin](markdown.md#setup).',
      ...formatValuesSection(ENTRIES[name], source),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
