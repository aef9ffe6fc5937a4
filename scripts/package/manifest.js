// The Custom Elements Manifest, from the JSDoc of the exported classes that have an `@element` tag.
import { globSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { ATTRIBUTE_TABLE, createAttributesPlugin } from './attributes-plugin.js';
import { ENTRIES } from './entries.js';

const MODULE = 'dist/index.js';

const parseSourceFile = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

/** Lit lifecycle members, which are not public API. */
const LIT_MEMBERS = /^(styles|properties|observedAttributes|shadowRootOptions|render|willUpdate|updated?|firstUpdated)$/;

const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && !name.startsWith('#') && !LIT_MEMBERS.test(name);

/** Base classes are not exported, so their members are listed as the element's own. */
const removeInheritance = (item) => ({ ...item, inheritedFrom: undefined });

const toPublicDeclaration = ({ members = [], attributes = [], events = [], ...element }) => ({
  slots: [],
  cssParts: [],
  cssProperties: [],
  cssStates: [],
  ...element,
  superclass: { name: 'ReactiveElement', package: '@lit/reactive-element' },
  members: members.filter(isPublic).map(removeInheritance),
  attributes: attributes.map(removeInheritance),
  // The analyzer also lists each `dispatchEvent` that it finds, with no description.
  events: events
    .filter(({ description }) => description)
    .map((event) => ({ ...removeInheritance(event), type: { text: `SpideretteEventMap['${event.name}']` } })),
});

/** The analyzer describes source files. Hosts import one module, so the elements are listed under that. */
export function generateManifest() {
  const sources = globSync('src/elements/**/*.ts').toSorted();
  const { modules } = create({
    modules: [ENTRIES.index, ATTRIBUTE_TABLE, ...sources].map(parseSourceFile),
    plugins: [createAttributesPlugin()],
  });
  const exported = modules[0].exports.map(({ name }) => name);
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ name, tagName }) => tagName && exported.includes(name))
    .map(toPublicDeclaration)
    .toSorted((a, b) => b.members.length - a.members.length);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }] };
}
