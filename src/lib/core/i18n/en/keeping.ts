import { counted, digits } from '../formats.ts';

/** Keeping a copy of a report in the browser, and erasing what is kept. */
export const keeping = {
  area: 'keeping',
  whoCanRead: (isProtected: boolean): string =>
    `Anyone using this browser can read a kept copy${isProtected ? ', without the code' : ''}.`,
  why: 'It is the whole report, unmasked, and opens after the link has expired. The browser may still erase it, so save the file too.',
  keep: 'Keep it here',
  keepAnother: 'Keep a new copy',
  kept: 'The copy is kept. You will find it under “My reports” on the home page.',
  notKept:
    'The copy could not be kept: this browser’s storage may be blocked or full. Nothing else was changed. Save it as a file instead.',
  erased: 'The copy is erased.',
  notErased:
    'The browser would not erase the copy, so nothing was changed. Try again, or clear this site’s data in its settings.',
  onThisDevice: 'On this device',
  noCopy: 'No copy of this report is kept here.',
  copy: {
    dated: (time: string, missing: number): string =>
      `A copy from ${time} is kept${missing > 0 ? `, without the details of ${counted(missing, 'finding or chain', 'findings or chains')}` : ''}.`,
    unreadable: 'A kept copy is damaged, or from a newer viewer.',
    open: 'Open the kept copy',
    save: 'Save it as a file',
    erase: 'Erase',
    confirmErase: 'Erase it for good',
  },
  marks: {
    kept: (count: number): string => `${counted(count, 'mark is', 'marks are')} kept for it.`,
    unreadable: 'A checklist is kept for it that is damaged, or from a newer viewer.',
    save: 'Save the marks',
    byIdOnly: 'It names findings by ID only, so a later report may not recognise them.',
  },
  lock: {
    question: (count: number): string =>
      `The report is locked, but anyone using this browser can still read ${count === 1 ? 'its kept copy. Erase it?' : `its ${digits(count)} kept copies. Erase them?`}`,
    erase: (count: number): string => (count === 1 ? 'Erase the copy' : 'Erase the copies'),
    leave: (count: number): string => (count === 1 ? 'Leave it' : 'Leave them'),
  },
  forget: {
    title: 'What would be erased',
    unlists: (count: number): string =>
      count === 1
        ? 'The report leaves this list, and you will need its link to open it again.'
        : `These ${digits(count)} reports leave this list, and you will need their links to open them again.`,
    settings: 'The test host and code location that you gave are erased.',
    erases: 'What is kept here is erased too, so save what you need first.',
    copiesStay:
      'The storage for kept copies can’t be read, so any copy in it stays. To erase that too, clear this site’s data in the browser’s settings.',
    confirm: (count: number): string =>
      count === 1 ? 'Forget this report' : `Forget ${digits(count)} reports`,
    done: (count: number): string => `${counted(count, 'report is', 'reports are')} forgotten.`,
  },
};
