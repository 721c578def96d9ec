import { marked } from 'marked';
import type { Plugin } from 'vite';

/** Turns a rules page into HTML at build time, so that no Markdown parser reaches the browser. */
export function rulesPages(): Plugin {
  return {
    name: 'rules-pages',
    transform(source, id) {
      if (!id.endsWith('.md')) return null;
      const html = marked
        .parse(source, { async: false })
        .replace(/(?:<code>)?\[([RPX])\](?:<\/code>)?/g, '<abbr data-mark="$1">$1</abbr>')
        .replaceAll('<table>', '<div class="wide" tabindex="0"><table>')
        .replaceAll('</table>', '</table></div>')
        .replaceAll('<pre>', '<pre tabindex="0">');
      return { code: `export default ${JSON.stringify(html)};`, map: null };
    },
  };
}
