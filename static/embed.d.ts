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

/**
 * The marks on one share: ids, statuses, notes, times and writers, and no text of a finding. It is plain
 * JSON. Store it whole, and hand it back as it is.
 */
export interface VulshareChecklist {
  version: number;
  share: string;
  /** `status` is the one that stands: "todo", "confirmed", "fixed", "disputed" or "accepted". */
  marks: { id: string; status: string; note: string; at?: string }[];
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
  /** The open report's checklist holds something that the portal has not seen. */
  'vulshare-checklist': CustomEvent<VulshareChecklist>;
  'vulshare-navigate': CustomEvent<VulsharePlace>;
  /** `kind` is a word such as "expired", "not-found" or "unreachable". */
  'vulshare-error': CustomEvent<VulsharePlace & { kind: string }>;
}

export interface VulshareViewerElement extends HTMLElement {
  /** The extraction code. It goes to the frame by message, and is never an attribute or stored. Null locks the report. */
  code: string | null;
  /** The checklist of the element's share. Setting it merges, and null changes nothing. */
  checklist: VulshareChecklist | null;
  /** The same for any share, such as one that the reader has just left. */
  checklistOf(share: string): VulshareChecklist;
  /** Forgets every code, and what was fetched with one. */
  lock(): void;
  /** True from `lock()` until `code` is set or `share` is changed. */
  readonly locked: boolean;
}

declare global {
  var VulshareViewer: {
    /** Locks every report in every tab of this portal, with or without an element on the page. */
    lockAll(): void;
  };
  interface HTMLElementTagNameMap {
    'vulshare-viewer': VulshareViewerElement;
  }
  // The events bubble, so any element may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends VulshareEvents {}
}
