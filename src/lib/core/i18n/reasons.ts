import { isNotAsked, failureKindIn, type MissingReason } from '../problems/failure.ts';

interface Causes {
  ofRecord: Record<string, string>;
  ofShare: Record<string, string>;
  notAsked(cause: string): string;
}

/** Why a finding's or a chain's details are missing, as a clause. The second argument is a language's `causes`. */
export function reasonText(reason: MissingReason, { ofRecord, ofShare, notAsked }: Causes): string {
  const kind = failureKindIn(reason);
  return isNotAsked(reason) ? notAsked(ofShare[kind] ?? kind) : (ofRecord[kind] ?? kind);
}
