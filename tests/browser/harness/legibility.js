// Finds text that is cut off, covered, or written over other text.
// A page says what is meant: `data-overlay` marks a thing that lies over others on purpose, and
// `data-pans` a map whose edge may cut its labels.
() => {
  const SLACK = 1.5;
  const faults = new Set();
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const styleOf = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const staysPut = (element) => ['sticky', 'fixed'].includes(styleOf(element).position);
  const name = (element) =>
    lineage(element)
      .slice(0, 3)
      .reverse()
      .map((e) => [e.localName, ...[...e.classList].filter((c) => !/^svelte-/.test(c))].join('.'))
      .join(' > ');
  const called = (text) => `"${text.node.data.trim().slice(0, 40)}" (${name(text.element)})`;
  const shared = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  const meet = (a, b) => shared(a, b).every((length) => length > SLACK);
  const clear = (colour) => colour === 'none' || /(^rgba.*,|\/) 0(\.[0-4]\d*)?\)$/.test(colour);
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).reduce((all, e) => all * styleOf(e).opacity, 1) > 0.2 &&
    !element.closest('.spoken-only, option, textarea, defs, symbol, title');

  /** Each letter's ink, which is shorter than its box. */
  function letters(node) {
    const range = new Range();
    return [...node.data.matchAll(/[^\s\u00ad]/gu)].flatMap(({ 0: letter, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + letter.length);
      const { left, right, top, bottom, width, height } = [...range.getClientRects()].at(-1) ?? {};
      const inset = height * 0.24;
      return width ? [{ left, right, top: top + inset, bottom: bottom - inset }] : [];
    });
  }

  /** The ancestors that limit where an element is drawn. */
  function frames(element) {
    const found = [];
    let escaping = false;
    for (const each of lineage(element).slice(0, -2)) {
      const style = styleOf(each);
      if (style.position !== 'static' || style.transform !== 'none') escaping = false;
      const boxed = !['inline', 'contents'].includes(style.display) || each.localName === 'svg';
      if (!escaping && boxed && style.overflow !== 'visible') found.push([each, style]);
      if (style.position === 'fixed') break;
      if (style.position === 'absolute') escaping = true;
    }
    return found;
  }

  /** The letters that are on show. Any that cannot be scrolled to are a fault. */
  function uncut(text) {
    let shown = letters(text.node);
    const pans = text.element.closest('[data-pans]');
    for (const [frame, style] of frames(text.element)) {
      const box = frame.getBoundingClientRect();
      const offX = (l) =>
        style.overflowX !== 'visible' && (l.left < box.left - SLACK || l.right > box.right + SLACK);
      const offY = (l) =>
        style.overflowY !== 'visible' && (l.top < box.top - SLACK || l.bottom > box.bottom + SLACK);
      const fixed = (overflow) => !['auto', 'scroll'].includes(overflow);
      const cut = shown.filter(
        (l) => (offX(l) && fixed(style.overflowX)) || (offY(l) && fixed(style.overflowY)),
      );
      // An ellipsis may shorten words, as long as some are left, but never a bare number.
      const shortens = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
      const fair = shortens && /\p{L}/u.test(text.node.data) && box.width > 28;
      if (cut.length && !fair && !pans) faults.add(`${called(text)} is cut by ${name(frame)}`);
      shown = shown.filter((l) => !offX(l) && !offY(l));
    }
    if (shown.some((l) => l.left < -SLACK || l.right > innerWidth + SLACK)) {
      faults.add(`${called(text)} leaves the screen`);
    }
    return shown;
  }

  function paints(element) {
    const style = styleOf(element);
    if (!seen(element)) return false;
    if (element instanceof SVGGeometryElement || element instanceof SVGUseElement) {
      return !clear(style.fill) && style.fillOpacity > 0.5;
    }
    return element.localName === 'img' || !clear(style.backgroundColor);
  }

  /** Whether the first is meant to lie over the second. */
  const excused = (over, under) =>
    lineage(over).some(
      (e) =>
        !e.contains(under) &&
        (e.matches('[data-overlay], [popover], [role=tooltip]') || staysPut(e)),
    );

  function checkCovered(text) {
    for (const l of text.letters) {
      const stack = document.elementsFromPoint((l.left + l.right) / 2, (l.top + l.bottom) / 2);
      const depth = stack.findIndex((element) => element.contains(text.element));
      const cover = stack.slice(0, Math.max(depth, 0)).find(paints);
      if (cover && !excused(cover, text.element)) {
        return faults.add(`${called(text)} is covered by ${name(cover)}`);
      }
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = { node: walker.currentNode, element: walker.currentNode.parentElement };
    if (!text.node.data.trim() || !seen(text.element)) continue;
    text.letters = uncut(text);
    if (text.letters.length) texts.push(text);
  }

  const around = ({ letters }) => ({
    left: Math.min(...letters.map((l) => l.left)),
    right: Math.max(...letters.map((l) => l.right)),
    top: Math.min(...letters.map((l) => l.top)),
    bottom: Math.max(...letters.map((l) => l.bottom)),
  });
  for (const text of texts) text.box = around(text);
  texts.forEach((a, index) => {
    for (const b of texts.slice(index + 1).filter((b) => meet(a.box, b.box))) {
      if (excused(a.element, b.element) || excused(b.element, a.element)) continue;
      if (a.letters.some((l) => b.letters.some((m) => meet(l, m)))) {
        faults.add(`${called(a)} overlaps ${called(b)}`);
      }
    }
  });

  // Things that let taps through still hide what is under them.
  const solid = new CSSStyleSheet();
  solid.replaceSync('html * { pointer-events: visiblePainted !important }');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, solid];
  const start = scrollY;
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: 'instant' });
    const shift = start - scrollY;
    for (const text of texts) {
      if (shift && lineage(text.element).some(staysPut)) continue;
      const moved = text.letters.map((l) => ({ ...l, top: l.top + shift, bottom: l.bottom + shift }));
      // The ends of lines are where things collide; a long paragraph's every letter would be slow.
      const some = moved.filter((l, at) => at < 12 || at % 6 === 0 || moved[at + 1]?.top !== l.top);
      checkCovered({ ...text, letters: some.filter((l) => l.top > 0 && l.bottom < innerHeight) });
    }
  }
  scrollTo({ top: start, behavior: 'instant' });
  document.adoptedStyleSheets = document.adoptedStyleSheets.slice(0, -1);
  return [...faults];
}
