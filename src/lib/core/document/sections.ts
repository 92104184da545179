import type { Messages } from '../i18n/tables.ts';
import { batchesOf } from '../text/slices.ts';
import { jsonParts } from './other-parts.ts';
import { heading, notice, type Part } from './parts.ts';

/** A report is written one section at a time, so that the whole of it is never in memory as text. */
export interface Section {
  kind:
    'cover' | 'summary' | 'front' | 'contents' | 'divider' | 'fix' | 'finding' | 'chain' | 'retest';
  anchor?: string;
  parts: () => Part[];
  /** What to show if building or writing the parts throws. */
  fallback?: { title: string; raw: () => unknown };
}

const batchSize = 200;

/** A long list as several sections. With no items, the title is left out too. */
export function* batched<T>(
  kind: Section['kind'],
  title: Part[],
  items: T[],
  partsOf: (batch: T[]) => Part[],
  anchor?: string,
): Generator<Section> {
  let isFirst = true;
  for (const batch of batchesOf(items, batchSize)) {
    const above = isFirst ? title : [];
    yield { kind, ...(isFirst && { anchor }), parts: () => [...above, ...partsOf(batch)] };
    isFirst = false;
  }
}

/** If writing throws, the section's raw record is written as JSON instead, so one bad record can't fail the export. */
export function writeSection<T>(
  { parts, fallback }: Section,
  { report }: Messages,
  write: (parts: Part[]) => T,
): T {
  try {
    return write(parts());
  } catch (error) {
    if (!fallback) throw error;
    return write([
      heading(3, fallback.title),
      notice(report.unwritable),
      ...jsonParts(fallback.raw()),
    ]);
  }
}
