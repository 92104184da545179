import { counted } from '../formats.ts';

/** The home page's list of the reports that were opened in this browser. */
export const myReports = {
  area: 'myReports',
  title: 'My reports',
  onlyHere: 'This list is in this browser only. It holds no extraction code.',
  others: 'Other reports',
  reportOf: (day: string): string => `Report of ${day}`,
  protected: 'Protected report',
  unnamed: 'Report',
  lastUsed: (day: string): string => `Last used ${day}`,
  damaged: 'What was stored of it can’t be read. Open it to list it anew.',
  expires: (day: string): string => `Expires ${day}`,
  expiresIn: (count: number, unit: 'day' | 'hour' | 'minute'): string =>
    `Expires in ${counted(count, unit)}`,
  gone: { expired: 'Expired', 'not-found': 'Not found' },
  keptCopy: 'Kept copy',
  damagedCopy: 'Damaged copy',
  forget: 'Forget',
  forgetAll: 'Forget all',
  added: (count: number): string =>
    `${counted(count, 'report is', 'reports are')} now under “My reports”. Choose one to open.`,
  unstored:
    'This browser’s storage is blocked or full, so reports that you open won’t stay on this list once this tab closes.',
  copiesUnreadable:
    'This browser’s storage for kept copies is blocked or damaged, so none can be shown or erased here.',
};
