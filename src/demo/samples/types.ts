export type SampleRecord = Record<string, unknown>;

/** Findings and chains are both addressed by a `vulId`. */
export type SampleDetail = SampleRecord & { vulId: string };

export interface SampleShare {
  id: string;
  /** A few words for the demo's home page. */
  label: { en: string; 'zh-CN': string };
  code?: string;
  expired?: boolean;
  /** The share's own fields. Summaries and counts are derived, so they cannot drift. */
  record: SampleRecord;
  /** Lists the findings as the real service does: under `data`, with only the fields of `rowOf`. */
  isServiceForm?: boolean;
  /** Dates each reply with the time of its request, so that the scan is later than any mark that a reader has made. */
  isJustScanned?: boolean;
  findings: SampleDetail[];
  /** Findings that the service gives by id, though the share does not list them. */
  unlisted?: SampleDetail[];
  chains: SampleDetail[];
}
