import { findingFields } from '../fields/finding-fields.ts';
import type { Finding } from '../model/finding.ts';
import type { Change } from './comparison.ts';

export function changesOf(earlier: Finding, later: Finding, summaryOnly: boolean): Change[] {
  const placesAlike = (earlier.place?.line == null) === (later.place?.line == null);
  return findingFields.flatMap(({ name: field, compared, inRow }) => {
    // A summary may shorten or leave out anything else.
    if (!compared || (summaryOnly && !inRow)) return [];
    // Where only one side gives a line, only the files can be compared.
    const byFile = summaryOnly && field === 'file' && !placesAlike;
    const textOf = (finding: Finding): string | null =>
      byFile ? (finding.place?.file ?? null) : compared(finding);
    const [before, after] = [textOf(earlier), textOf(later)];
    const unknown = summaryOnly && (before === null || after === null);
    return before === after || unknown ? [] : [{ field, before, after }];
  });
}
