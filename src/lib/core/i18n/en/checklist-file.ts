import type { ChecklistProblem, LinkProblem } from '../../problems/checklist-problem.ts';
import { counted, digits } from '../formats.ts';

function problem(found: ChecklistProblem): string {
  switch (found.kind) {
    case 'empty':
      return 'This file is empty.';
    case 'foreign':
      return 'This file is not a checklist. Choose one that was saved with “Save as a file”.';
    case 'snapshot':
      return 'This file is a saved copy, which holds no marks. To compare with it, choose “Compare with an earlier report”.';
    case 'unreadable':
      return 'The browser could not read this file. It may have been moved, or be a folder.';
    case 'encoding':
      return 'This checklist was saved in an encoding that garbles its text. Save it again as UTF-8.';
    case 'too-large':
      return `This file is larger than ${digits(found.maxBytes / 1e6)} MB, the most that a checklist can be.`;
    case 'newer-version':
      return `This checklist is in version ${found.version} of the format. Open it in a newer viewer.`;
    case 'damaged':
      return found.part === null
        ? 'This checklist is damaged or cut off: it is no longer valid JSON.'
        : `This checklist is damaged: “${found.part}” is missing or not as it was saved.`;
  }
}

function linkProblem(found: LinkProblem): string {
  switch (found.kind) {
    case 'cut':
      return 'This progress link was cut off or changed on its way. Ask for it again, or for the checklist as a file.';
    case 'too-long':
      return `This progress link is longer than ${digits(found.most)} characters, the most that one can be. Ask for the checklist as a file.`;
    case 'newer-version':
      return 'This progress link is damaged, or from a newer viewer. Reload the page and open it again, or ask for the checklist as a file.';
  }
}

/** Saving and merging a checklist, progress links, and the reply to the sender that is written from the marks. */
export const checklistFile = {
  area: 'checklistFile',
  about:
    'The file holds your marks and notes, and names each marked finding’s category and place. It holds no extraction code.',
  writer: 'Your name (optional)',
  save: 'Save the checklist',
  saved: (name: string): string => `${name} is ready.`,
  placesLacking: (count: number): string =>
    `The place of ${counted(count, 'marked finding')} could not be loaded, so a later report may not recognise ${count === 1 ? 'it' : 'them'}.`,
  problem,
  unchanged: 'Nothing was changed.',
  title: 'Merge a checklist',
  from: (writer: string | null, time: string, count: number): string =>
    `${counted(count, 'mark')}, saved ${writer ? `by ${writer} ` : ''}on ${time}.`,
  otherShare: (id: string): string =>
    `They were made on another report (${id}), and are matched by category and place.`,
  otherProject: (name: string): string => `They are of another project, “${name}”.`,
  lacking: (count: number): string =>
    `The details of ${counted(count, 'finding')} could not be loaded, so a match may have been missed.`,
  ownFile: 'I saved this file myself',
  reopened: (count: number): string =>
    `${counted(count, 'finding that was marked fixed is', 'findings that were marked fixed are')} still reported here, and will be open.`,
  keptFixed: (count: number): string =>
    `${counted(count, 'finding stays', 'findings stay')} Fixed, since nothing dates this scan after the mark.`,
  bothKept: 'Choose which status stands. Each note is kept, with its writer’s status.',
  kinds: {
    conflict: 'Conflicts',
    doubtful: 'Is it the same finding?',
    addition: 'To be added or updated',
  },
  same: (count: number): string => `${counted(count, 'mark adds', 'marks add')} nothing to yours.`,
  unmatched: 'Not found in this report',
  madeOn: 'Made on',
  choices: { mine: 'Keep mine', theirs: 'Take theirs' },
  answers: { mine: 'Leave it out', theirs: 'Carry it over' },
  forAll: 'For all:',
  apply: (count: number): string => `Merge ${counted(count, 'mark')}`,
  nothing: 'There is nothing to change.',
  close: 'Close',
  merged: (count: number): string => `${counted(count, 'mark')} merged.`,
  link: {
    holds: (count: number, hasNotes: boolean): string =>
      `The link holds ${counted(count, 'mark')}${hasNotes ? ' with the notes, unmasked' : ', and no note'}. Whoever opens it can merge them into their own checklist.`,
    tooMany: (limit: number, hasNotes: boolean): string =>
      `Nothing was copied: ${hasNotes ? 'with the notes, ' : ''}the link would be over ${digits(limit)} characters long, and chat apps cut such links. Send the file instead.`,
    withNotes: 'Copy it with the notes',
    from: (writer: string | null, count: number, hasNotes: boolean): string =>
      `This link brings ${counted(count, 'mark')}${writer ? ` from ${writer}` : ''}${hasNotes ? '' : ', without notes'}.`,
    ownLink: 'These are my own marks, from another browser',
    problem: linkProblem,
  },
  reply: {
    opening: (share: string): string => `Our reply to the security report “${share}”:`,
    about: 'About this finding:',
    label: 'Your reply. Edit it or add a question, then send it to whoever sent you the link.',
    outdated: 'This is the text that you edited. Later changes to the marks are not in it.',
    startAgain: 'Discard my edits',
    open: (count: number): string => `${counted(count, 'finding is', 'findings are')} still to do.`,
  },
};
