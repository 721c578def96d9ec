/** A number as people type it, in either width and with its thousands apart. NaN if it is none. */
export function wholeNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  if (!text) return undefined;
  return /^-?\d+([,. ]\d{3})*$/.test(text) ? Number(text.replace(/[,. ]/g, '')) : NaN;
}
