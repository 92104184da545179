import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { Phrase } from '$lib/core/fields/field.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import { cweText } from '$lib/core/model/finding.ts';

/** A short value as one line of text. */
export function phraseOf(value: Phrase): string {
  switch (value.type) {
    case 'moment':
      return formatDate(value.moment);
    case 'severity':
      return messages(terms).ranks[value.severity.rank];
    case 'cwes':
      return cweText(value.cwes);
    case 'score':
      return String(value.score);
    case 'vector':
      return value.vector;
    default:
      return value.text;
  }
}
