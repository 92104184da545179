/** Types for embed.js, which defines `<vulshare-viewer>`. */

export interface VulsharePlace {
  share: string | null;
  finding: string | null;
  chain: string | null;
}

/** The element's own attributes, for a framework's JSX or templates. embed-react.d.ts uses them for React. */
export interface VulshareAttributes {
  share?: string;
  finding?: string;
  chain?: string;
  view?: 'summary';
  /** One or more severities, with commas, such as "critical,high". */
  severity?: string;
  q?: string;
  theme?: 'light' | 'dark';
  /** The portal's address for a page. `{share}`, `{finding}` and `{chain}` are filled in. */
  'link-template'?: string;
  src?: string;
}

export interface VulshareProperties {
  '--vulshare-accent'?: string;
  '--vulshare-background'?: string;
  '--vulshare-font'?: string;
  '--vulshare-height'?: string;
}

export interface VulshareEvents {
  /** The share is open. When `partial` is true, the counts do not cover all of it. */
  'vulshare-ready': CustomEvent<{
    share: string;
    total: number;
    counts: Record<'critical' | 'high' | 'medium' | 'low' | 'info' | 'unknown', number>;
    chains: number;
    partial: boolean;
  }>;
  /** The viewer is asking for the code. Answer only when `reason` is "first". `wrong` is true when it is "wrong". */
  'vulshare-code-required': CustomEvent<{
    share: string;
    wrong: boolean;
    reason: 'first' | 'wrong' | 'locked';
  }>;
  'vulshare-navigate': CustomEvent<VulsharePlace>;
  /** `kind` is a word such as "expired", "not-found" or "unreachable". */
  'vulshare-error': CustomEvent<VulsharePlace & { kind: string }>;
}

export interface VulshareViewerElement extends HTMLElement {
  /** The extraction code. It goes to the frame by message, and is never an attribute or stored. Null locks the report. */
  code: string | null;
  /** Forgets every code, and what was fetched with one. */
  lock(): void;
  /** True from `lock()` until `code` is set or `share` is changed. */
  readonly locked: boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    'vulshare-viewer': VulshareViewerElement;
  }
  // The events bubble, so any element may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends VulshareEvents {}
}
