// The reader's reply to the assessor: a plain-text message that lists the marked findings, with their notes.
import type { Contents } from '../document/contents.ts';
import { fixTitle } from '../document/fix-parts.ts';
import type { checklistFile } from '../i18n/en/checklist-file.ts';
import { digits } from '../i18n/formats.ts';
import { shareTitle } from '../i18n/names.ts';
import { noteOf, statuses, unmarked } from '../marks/mark.ts';
import type { Mark, Status } from '../marks/mark.ts';
import { routeText } from '../model/finding.ts';
import { visibleText } from '../text/controls.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * The list's items. The findings of one fix share an item if they have the same note, since a note is often made on a
 * whole fix. `noteOn` gives null for a finding to leave out.
 */
function itemsOf(
  noteOn: (key: string) => string | null,
  { fixes, placeOf, messages }: Contents,
): string[] {
  const { report, terms } = messages;
  return fixes.flatMap((fix) => {
    const byNote = new Map<string, string[]>();
    const [{ finding: lead }] = fix;
    const place = placeOf(lead);
    for (const { key, shortId, finding } of fix) {
      const note = noteOn(key);
      if (note === null) continue;
      const route = lead.place ? routeText(finding) : null;
      const name = oneLine(route ? report.aside(shortId, route) : shortId);
      const names = byNote.get(note);
      if (names) names.push(name);
      else byNote.set(note, [name]);
    }
    const title = fixTitle(lead, fix.length, messages);
    return [...byNote].map(([note, names]) =>
      [
        `- ${oneLine(place ? report.at(title, place) : title)}${terms.colon}${report.list(names)}`,
        // The note is quoted, so that none of its lines can pass for an item of the list.
        ...(note ? note.split(/\r?\n/).map((line) => `  > ${line}`) : []),
      ].join('\n'),
    );
  });
}

/**
 * Findings that are still to do are only counted, and their notes stay private. `about` is the key of a finding that
 * the reader wants to ask about, which is named even if it is still to do.
 */
export function replyText(
  contents: Contents,
  link: string | null,
  t: typeof checklistFile.reply,
  about?: string,
): string {
  const { share, findings, marks, messages, notice, isUnmasked } = contents;
  const { terms, report } = messages;
  const markOn = (key: string): Mark => marks.get(key) ?? unmarked;
  const countOf = (status: Status): number =>
    [...findings.keys()].filter((key) => markOn(key).status === status).length;
  const lists = statuses.flatMap((status) => {
    if (status === 'todo' || countOf(status) === 0) return [];
    const noteOn = (key: string): string | null =>
      markOn(key).status === status ? noteOf(markOn(key)).trim() : null;
    const heading = report.aside(terms.statuses[status], digits(countOf(status)));
    return [heading, ...itemsOf(noteOn, contents)].join('\n');
  });
  const asked = itemsOf(
    (key) => (key === about && markOn(key).status === 'todo' ? '' : null),
    contents,
  );
  const paragraphs = [
    [t.opening(oneLine(shareTitle(share, terms))), link].filter(Boolean).join('\n'),
    asked.length > 0 && [t.about, ...asked].join('\n'),
    ...lists,
    lists.length > 0 && countOf('todo') > 0 && t.open(countOf('todo')),
    !isUnmasked && report.masked,
    notice,
  ];
  return visibleText(`${paragraphs.filter(Boolean).join('\n\n')}\n`);
}
