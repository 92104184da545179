import type { Reason } from '../model/failure.ts';

interface Causes {
  ofRecord: Record<string, string>;
  ofShare: Record<string, string>;
  notAsked(cause: string): string;
}

export function reasonText(reason: Reason, { ofRecord, ofShare, notAsked }: Causes): string {
  const kind = reason.replace('not-asked:', '');
  return kind === reason ? (ofRecord[kind] ?? kind) : notAsked(ofShare[kind] ?? kind);
}
