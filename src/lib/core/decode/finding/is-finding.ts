import type { DecodeContext } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { findingReader, countSections, readHeading } from './heading.ts';

/** Whether a detail reply holds a finding at all, as opposed to an error or something unknown. */
export function isFinding(record: TrackedJson, context: DecodeContext, askedId?: string): boolean {
  const reader = findingReader([record], context);
  const { id, titleIsBorrowed, category, severity, cwes, purchaseStatus } = readHeading(reader);
  const message = record.child('message') ?? record.child('msg') ?? record.child('error');
  // An error's `message` can be read as a title, so a title that came from there doesn't count.
  const hasTitle = !titleIsBorrowed && !message?.taken;
  const hasText = countSections(reader) > 0 || reader.configured('finding.description').length > 0;
  // An id may be a request's or an error's. It counts if it is the one asked for, with other fields and no message.
  const hasAskedId = id === askedId && !message?.value && record.keys.size > 1;
  const isClassified = Boolean(category ?? severity.word ?? cwes[0] ?? purchaseStatus);
  return isClassified || hasTitle || hasText || hasAskedId;
}
