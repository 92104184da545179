import type { SampleDetail } from './types.ts';

/** Adds the bookkeeping fields that every purchased finding carries. */
export function finding(fields: SampleDetail): SampleDetail {
  const serial = fields.vulId.slice(1).padStart(2, '0');
  return {
    ovId: `ov-73${serial}`,
    taskId: 'task-2611',
    taskLang: 'java',
    verifyResult: 'VERIFIED',
    purchaseStatus: 'PURCHASED',
    createdAt: `2026-11-09T10:${serial}:00Z`,
    updatedAt: `2026-11-11T14:${serial}:00Z`,
    ...fields,
  };
}
