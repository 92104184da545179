import { counted } from '../formats.ts';

/** The reader's checklist: its marks and notes, where it is stored, and its menu. */
export const checklist = {
  area: 'checklist',
  title: 'My checklist',
  note: 'Note',
  noteUnder: (status: string): string => `Note, kept under your “${status}”`,
  you: 'You',
  someone: 'Someone else',
  addNote: 'Add a note',
  storage: {
    kept: 'Kept in this browser only.',
    portal: 'Kept by the portal. Your team may see marks and notes.',
    frameGone:
      'The page that opened this tab is gone, so changes made here won’t be kept once the tab closes.',
    blocked:
      'This browser’s storage is blocked or full, so changes won’t be kept once this tab closes.',
    unreadable:
      'The stored checklist is damaged or from a newer viewer. It is left as it is, so changes won’t be kept once this tab closes.',
  },
  unfiled: (count: number): string =>
    `${counted(count, 'mark is', 'marks are')} not yet saved to a file.`,
  saveNow: 'Save now',
  clear: 'Clear the checklist',
  confirmClear: 'Delete every mark and note',
  cleared: 'The checklist is cleared.',
  undo: 'Undo',
  undone: 'The change is undone.',
  copyLink: 'Copy progress link',
  save: 'Save as a file',
  open: 'Open a checklist file',
  reply: 'Reply',
  copyReply: 'Copy reply',
  strays: (count: number): string =>
    `${counted(count, 'mark is', 'marks are')} kept for findings that the report no longer lists as they were.`,
};
