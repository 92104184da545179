import { visibleText } from './controls.ts';

/**
 * The address to link to, or null where the text should stay text. A user name, a backslash or an
 * invisible character makes an address lead somewhere other than it seems to, so none is a link.
 */
export function safeAddress(text: string): string | null {
  const address = text.trim();
  if (!/^(https?:\/\/[^/]|mailto:.)/i.test(address)) return null;
  if (/[\\\t\n]/.test(address) || visibleText(address) !== address) return null;
  try {
    const { href, username, password } = new URL(address);
    return username || password ? null : href;
  } catch {
    return null;
  }
}
