import { ATTRIBUTES, PROPERTY_NAMES, toAttributeName } from '../../src/attributes/definitions.ts';
import { TOGGLE_NAMES } from '../../src/engine/rules.ts';

export const ATTRIBUTE_TABLE = 'src/attributes/definitions.ts';

function formatAttributeType({ kind, choices }) {
  if (kind === 'switch') return 'boolean';
  if (kind === 'text') return 'string';
  return choices.map((choice) => `'${choice}'`).join(' | ');
}

/** An analyzer plugin that gives `<spiderette-game>` an attribute and a property for each row of the attribute table, and the other elements those of the rules. */
export function createAttributesPlugin() {
  const descriptions = {};
  return {
    name: 'attribute-table',
    analyzePhase({ ts, node, moduleDoc }) {
      if (moduleDoc.path !== ATTRIBUTE_TABLE || !ts.isPropertyAssignment(node) || !node.jsDoc) return;
      descriptions[node.name.getText()] = ts.getTextOfJSDocComment(node.jsDoc[0].comment);
    },
    packageLinkPhase({ customElementsManifest: { modules } }) {
      for (const element of modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName)) {
        const names = element.tagName === 'spiderette-game' ? PROPERTY_NAMES : ['variant', ...TOGGLE_NAMES];
        const fields = names.map((name) => ({
          kind: 'field',
          name,
          description: descriptions[name],
          type: { text: formatAttributeType(ATTRIBUTES[name]) },
          attribute: toAttributeName(name),
        }));
        const attributes = fields.map(({ attribute, name, description, type }) => ({
          name: attribute,
          fieldName: name,
          description,
          type,
        }));
        element.members = [...fields, ...element.members.filter(({ name }) => !names.includes(name))];
        element.attributes = [...attributes, ...(element.attributes ?? [])];
      }
    },
  };
}
