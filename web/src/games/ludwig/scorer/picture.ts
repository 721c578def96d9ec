// Paints a drawing that is on the page into a PNG.

const SHARPNESS = 2;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'color',
  'stop-opacity',
  'color-scheme',
  '--deep',
  '--wash',
];

/** An image has no style sheet, so each element takes its computed paint with it. */
function painted(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const copies = copy.querySelectorAll<SVGElement>('*');
  original.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINT) {
      // Furniture takes these colours from the room that it stands in.
      if (/^var\(--(deep|wash)\)$/.test(element.getAttribute(name) ?? '')) continue;
      // A browser may give a reference within the page as a whole address.
      copies[index].style.setProperty(
        name,
        style.getPropertyValue(name).replace(/url\("[^#]*#/, 'url("#'),
      );
    }
  });
  return copy;
}

/** Nor has an image the page's fonts, so text is written on the canvas afterwards. */
function writeText(drawing: SVGSVGElement, pen: CanvasRenderingContext2D): void {
  const origin = drawing.getScreenCTM()!.inverse();
  for (const text of drawing.querySelectorAll('text')) {
    const style = getComputedStyle(text);
    const [x, y] = ['x', 'y'].map((name) => Number(text.getAttribute(name)));
    const { a, b, c, d, e, f } = origin.multiply(text.getScreenCTM()!);
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.textAlign = style.textAnchor === 'middle' ? 'center' : 'left';
    pen.fillStyle = style.fill;
    if (style.stroke !== 'none') {
      Object.assign(pen, {
        strokeStyle: style.stroke,
        lineWidth: 3,
        lineJoin: 'round',
        globalAlpha: 0.6,
      });
      pen.strokeText(text.textContent.trim(), x, y);
      pen.globalAlpha = 1;
    }
    pen.fillText(text.textContent.trim(), x, y);
    pen.restore();
  }
}

/** Safari may paint an image without the images inside it, so these go on the canvas first. */
async function paintBackdrops(drawing: SVGSVGElement, pen: CanvasRenderingContext2D) {
  for (const { href, x, y, width, height } of drawing.querySelectorAll('image')) {
    const image = Object.assign(new Image(), { src: href.baseVal });
    await image.decode();
    pen.drawImage(
      image,
      x.baseVal.value,
      y.baseVal.value,
      width.baseVal.value,
      height.baseVal.value,
    );
  }
}

export async function picture(drawing: SVGSVGElement, defs: Element): Promise<Blob> {
  const copy = painted(drawing);
  copy.prepend(painted(defs));
  copy.querySelectorAll('text, image').forEach((each) => each.remove());
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const canvas = document.createElement('canvas');
  canvas.width = image.width * SHARPNESS;
  canvas.height = image.height * SHARPNESS;
  const pen = canvas.getContext('2d')!;
  pen.scale(SHARPNESS, SHARPNESS);
  await paintBackdrops(drawing, pen);
  pen.drawImage(image, 0, 0);
  writeText(drawing, pen);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas is too large')))),
  );
}
