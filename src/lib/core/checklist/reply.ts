import type { Contents } from '../document/contents.ts';
import { fixTitle } from '../document/fix-parts.ts';
import type { checklistFile } from '../i18n/en/checklist-file.ts';
import { digits } from '../i18n/formats.ts';
import { shareTitle } from '../i18n/names.ts';
import { statuses, type Status } from '../model/checklist.ts';
import { routeText } from '../model/finding.ts';
import { visibleText } from '../text/controls.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** An item for each fix and note, since a note is often made on a whole fix. */
function itemsOf(status: Status, { fixes, marks, placeOf, messages }: Contents): string[] {
  const { report, terms } = messages;
  return fixes.flatMap((fix) => {
    const byNote = new Map<string, string[]>();
    const [{ finding: lead }] = fix;
    const place = placeOf(lead);
    for (const { key, shortId, finding } of fix) {
      const mark = marks.get(key);
      if (mark?.status !== status) continue;
      const route = lead.place ? routeText(finding) : null;
      const name = oneLine(route ? report.aside(shortId, route) : shortId);
      if (!byNote.get(mark.note.trim())?.push(name)) byNote.set(mark.note.trim(), [name]);
    }
    const title = fixTitle(lead, fix.length, messages);
    return [...byNote].map(([note, names]) =>
      [
        `- ${oneLine(place ? report.at(title, place) : title)}${terms.colon}${report.list(names)}`,
        // Quoted, so that no line of a note can pass for one of the list.
        ...(note ? note.split(/\r?\n/).map((line) => `  > ${line}`) : []),
      ].join('\n'),
    );
  });
}

/** A message to the vendor, as plain text. A finding that is still to do is only counted, and its note stays private. */
export function replyText(
  contents: Contents,
  link: string | null,
  t: typeof checklistFile.reply,
): string {
  const { share, findings, marks, messages, notice, isUnmasked } = contents;
  const { terms, report } = messages;
  const countOf = (status: Status): number =>
    [...findings.keys()].filter((key) => (marks.get(key)?.status ?? 'todo') === status).length;
  const lists = statuses.flatMap((status) =>
    status === 'todo' || countOf(status) === 0
      ? []
      : [
          report.aside(terms.statuses[status], digits(countOf(status))),
          ...itemsOf(status, contents),
        ].join('\n'),
  );
  const opening = [t.opening(oneLine(shareTitle(share, terms))), link].filter(Boolean).join('\n');
  const closing = countOf('todo') > 0 && t.open(countOf('todo'));
  const paragraphs = [opening, ...lists, closing, !isUnmasked && report.masked, notice];
  return visibleText(`${paragraphs.filter(Boolean).join('\n\n')}\n`);
}
