import { visibleText } from './controls.ts';

/**
 * The `http`, `https` or `mailto` address to link to, or null if the text should not be a link. A user name, a
 * backslash or an invisible character can make an address lead somewhere other than it seems to, so each rules a link
 * out.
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
