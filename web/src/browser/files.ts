export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Unlike `Blob.text`, `readAsText` follows a byte order mark, such as Windows' shells write. */
export function readFile(file: Blob, method: 'readAsText' | 'readAsDataURL'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[method](file);
  });
}

/** A little over what the server reads, so that it can refuse a huge file without being sent it. */
const MOST_SENT = 10 * 1024 * 1024 + 1;

export const base64Of = async (file: Blob) =>
  (await readFile(file.slice(0, MOST_SENT), 'readAsDataURL')).split(',')[1] ?? '';

// Held here, since Safari forgets an input that nothing refers to while its dialog is open.
let chooser: HTMLInputElement;

/** Opens the browser's dialog, which it allows only within a press. */
export function chooseFiles(accept: string, multiple: boolean, use: (files: File[]) => void): void {
  chooser = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  chooser.onchange = () => chooser.files?.length && use([...chooser.files]);
  chooser.click();
}
