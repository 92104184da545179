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
  /** Its list is `data`, and has only the fields that the service's own rows have. */
  isServiceForm?: boolean;
  /** It is dated as it is asked for, so that it is later than any mark that a reader has made. */
  isJustScanned?: boolean;
  findings: SampleDetail[];
  /** Findings that the service gives by id, though the share does not list them. */
  unlisted?: SampleDetail[];
  chains: SampleDetail[];
}
