import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';

const files = import.meta.glob<Record<string, string>>('$assets/messages/*/*.json', {
  import: 'default',
  eager: true,
});

/** The names of the values that a message needs. Parsing throws if its syntax is wrong. */
function valuesOf(message: string): string[] {
  const names: string[] = [];
  const tree = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst();
  JSON.stringify(tree, (_, node) => {
    if (node?.type > 0 && typeof node.value === 'string') names.push(node.value);
    return node;
  });
  return names;
}

test.each(Object.keys(files).filter((path) => path.includes('/en/')))(
  '%s is well formed, and its translation needs no other values',
  (path) => {
    const japanese = files[path.replace('/en/', '/ja/')];
    for (const [key, english] of Object.entries(files[path])) {
      expect(valuesOf(english), key).toEqual(expect.arrayContaining(valuesOf(japanese[key])));
    }
  },
);
