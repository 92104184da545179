/** The fallback for plain http, and for a frame with no clipboard permission. */
function copyByCommand(text: string): boolean {
  let written = false;
  const write = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    written = event.clipboardData !== null;
  };
  document.addEventListener('copy', write);
  const done = document.execCommand('copy');
  document.removeEventListener('copy', write);
  return done && written;
}

/** True only when the text really is on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
