import { counted, digits } from '../formats.ts';

export const checklist = {
  area: 'checklist',
  title: 'My checklist',
  note: 'Note',
  addNote: 'Add a note',
  progress: (settled: number, total: number): string =>
    `${digits(settled)} of ${digits(total)} dealt with`,
  storage: {
    kept: 'Kept in this browser only.',
    blocked:
      'This browser’s storage is blocked or full, so your checklist won’t be kept. Save it as a file before you leave.',
    unreadable:
      'The stored checklist is damaged or from a newer viewer. It is left as it is, so changes made now won’t be kept.',
  },
  clear: 'Clear the checklist',
  confirmClear: 'Delete every mark and note',
  cleared: 'The checklist is cleared.',
  undo: 'Undo',
  undone: 'The change is undone.',
  save: 'Save as a file',
  open: 'Open a checklist file',
  copyReply: 'Copy reply',
  strays: (count: number): string =>
    `${counted(count, 'mark is', 'marks are')} kept for findings that the share no longer lists as they were.`,
};
