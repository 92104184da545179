// Shows the top of a share while the framework is still on its way. The landing page then takes its
// place, box for box: both are laid out by landing.css, and a browser test holds them to that.
import { queryOf } from '../access/address.ts';
import { landing } from '../i18n/en/landing.ts';
import { shell } from '../i18n/en/shell.ts';
import { terms } from '../i18n/en/terms.ts';
import { momentText } from '../i18n/formats.ts';
import type { Moment } from '../model/moment.ts';
import { isPartial, type Share } from '../model/share.ts';
import { pathOf } from '../service/operations.ts';
import type { OpenedShare } from '../service/outcome.ts';
import { firstReply } from '../start/first-reply.ts';
import type { HeadStart } from '../start/head-start.ts';
import { languageFor, localeFor } from '../storage/preferences.ts';
import { drawFacts, drawShare, drawShell, type Setting } from './drawing.ts';
import { rehearse } from './rehearsal.ts';

/** Anything that needs a warning, a fetch or a page of its own is left to the landing page. */
function isOrdinary({ share, reply }: OpenedShare): boolean {
  if (reply.notUtf8) return false;
  const isBare = ({ severity }: Share['rows'][number]): boolean =>
    severity.word === null && severity.rank === 'unknown';
  return !isPartial(share) && share.rows.length > 1 && !share.rows.some(isBare);
}

/** Resolves once there is nothing more for it to draw. */
export async function glance(start: HeadStart): Promise<void> {
  const first = firstReply(start);
  if (!first) return;
  const { config, shareId, code, result } = first;
  const query = location.hash.replace(/^[^?]*/, '');
  const language = languageFor(queryOf(query).get('lang'));
  const words =
    language === 'en'
      ? { terms, landing, shell }
      : (await import('../i18n/zh-CN/tables.ts')).tables;
  if (!window.vulshareHeadStart) return;

  const [header, main] = drawShell(config.brand, words);
  const cover = document.createElement('div');
  cover.id = 'glance';
  cover.append(header, main);
  document.documentElement.lang = language;
  const setting: Setting = {
    words,
    addressOf: ({ key }) => `#/share/${pathOf({ kind: 'finding', shareId, vulId: key })}${query}`,
    locked: code !== null,
  };
  // A reply that is nearly here is shown without a paint of "Loading" first.
  const waiting = setTimeout(() => {
    if (!window.vulshareHeadStart) return;
    document.body.prepend(cover);
    rehearse(main, setting);
  }, 100);

  const opened = await result;
  if (!window.vulshareHeadStart || !opened.ok || !isOrdinary(opened.value)) return;
  const { share } = opened.value;
  main.replaceChildren(drawShare(share, setting));
  clearTimeout(waiting);
  document.body.prepend(cover);

  await new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A tab in the background has no frames.
    setTimeout(painted, 1000);
  });
  // A browser's first formatted date takes as long as all of the above, so it waits for the paint.
  const when = (moment: Moment): string => momentText(moment, localeFor(language));
  setTimeout(() => main.querySelector('.facts')?.replaceChildren(...drawFacts(share, words, when)));
}
