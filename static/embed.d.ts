/** Types for embed.js, which defines `<vulshare-viewer>`. */

export interface VulsharePlace {
  share: string | null;
  finding: string | null;
  chain: string | null;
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
  /** The viewer is asking for the code. `wrong` is true when it has just had one refused. */
  'vulshare-code-required': CustomEvent<{ share: string; wrong: boolean }>;
  'vulshare-navigate': CustomEvent<VulsharePlace>;
  /** `kind` is a word such as "expired", "not-found" or "unreachable". */
  'vulshare-error': CustomEvent<VulsharePlace & { kind: string }>;
}

export interface VulshareViewerElement extends HTMLElement {
  /** The extraction code. It goes to the frame by message, and is never an attribute or stored. Null locks the report. */
  code: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'vulshare-viewer': VulshareViewerElement;
  }
  // The events bubble, so any element may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends VulshareEvents {}
}
