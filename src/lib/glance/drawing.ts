import type { Brand } from '../config/settings.ts';
import { digits } from '../i18n/formats.ts';
import type { Tables } from '../i18n/tables.ts';
import { visibleText } from '../markdown/controls.ts';
import type { Moment } from '../model/moment.ts';
import { countByRank, ranks, worstFirst, type Severity } from '../model/severity.ts';
import type { Row, Share } from '../model/share.ts';
import {
  firstRows,
  isUnaskable,
  leadOf,
  rowPlaces,
  rowTitle,
  severityName,
  shareFacts,
  shareName,
} from './overview.ts';

export interface Setting {
  words: Pick<Tables, 'terms' | 'landing' | 'shell'>;
  addressOf(row: Row): string;
  locked: boolean;
}

type Child = Node | string | false | null;

/** `tag.class.class`. Children go in as nodes and text, never as markup. */
function make(
  selector: string,
  children: Child[] = [],
  attributes: Record<string, string> = {},
): HTMLElement {
  const [tag = 'div', ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== null));
  return element;
}

/** Holds the place of a control that can't work yet. */
const idle = { inert: '' };
const roomForDate = '\u2007'.repeat(24);

export function drawShell(
  brand: Brand | undefined,
  { shell }: Setting['words'],
): [HTMLElement, HTMLElement] {
  const logo = make('img', [], { src: brand?.logo ?? 'favicon.svg', alt: '', height: '24' });
  const name = make('a.brand', [logo, make('span', [brand?.name ?? shell.name])], { href: '#/' });
  return [
    make('header.site-header', [make('div.page-width.cluster', [name])]),
    make('main.page-width', [make('p.loading.muted', [shell.loading], { role: 'status' })]),
  ];
}

export function drawFacts(
  share: Share,
  { terms }: Setting['words'],
  when: (moment: Moment) => string,
): HTMLElement[] {
  return shareFacts(share, terms, when).map(([name, value]) =>
    make('div', [make('dt', [name]), ' ', make('dd', [value])]),
  );
}

export function drawShare(share: Share, { words, addressOf, locked }: Setting): HTMLElement {
  const { terms: t, landing } = words;
  const badge = (severity: Severity): HTMLElement =>
    make('span.severity', [severityName(severity, t)], { 'data-rank': severity.rank });
  const counts = countByRank(share.rows);
  const present = ranks.filter((rank) => counts[rank] > 0);
  const lead = leadOf(share);
  const hasChains = share.chains.length > 0;

  const facts = drawFacts(share, words, () => roomForDate);
  const actions = [
    make('span.button', [landing.export]),
    locked && make('span.button', [landing.lock]),
  ];
  const head = make('div.share-head', [
    make('h1', [shareName(share, t)]),
    make('div.cluster.actions', actions, idle),
    facts.length > 0 && make('dl.facts.muted', facts),
    lead && make('p.plain', [lead]),
  ]);

  const chips = present.map((rank) =>
    make('span.chip', [badge({ rank, word: null }), ' ', make('strong', [digits(counts[rank])])]),
  );
  const bar = present.map((rank) => {
    const part = make('span', [], { 'data-rank': rank });
    part.style.flexGrow = `${counts[rank]}`;
    return part;
  });
  const summary = make('section.card.stack', [
    make('div.cluster.spread', [
      make('h2', [t.findingCount(share.rows.length)]),
      make('div.cluster', chips),
    ]),
    make('div.bar', bar),
  ]);

  const controls = [landing.search, landing.sort, landing.group, landing.status].map((label) =>
    make('div', [make('span.muted', [label]), make('span.field')]),
  );
  const rows = worstFirst(share.rows)
    .slice(0, firstRows)
    .map((row) => {
      const withheld = row.heading.withheld && make('span.tag', [t.withheld]);
      const id = make('code.short-id', [visibleText(row.shortId)]);
      const title = make('span.title', [visibleText(rowTitle(row, t)), ' ', id, ' ', withheld]);
      const note = isUnaskable(row) && make('span.muted', [t.unaskable]);
      const places = rowPlaces(row).map((place) => make('code', [visibleText(place)]));
      const link = { href: addressOf(row), 'data-finding': row.key };
      return make('div.row', [make('a', [title, badge(row.severity), ...places, note], link)]);
    });

  return make('div.stack.landing', [
    head,
    summary,
    make(hasChains ? 'div.overview.split' : 'div.overview', [
      hasChains &&
        make('div.stack.chains', [make('section.card.plan', [make('h2', [landing.fixFirst])])]),
      make('section.stack.list', [
        make('div.controls', controls, idle),
        make('div.count'),
        make('div.card.rows', rows),
      ]),
    ]),
  ]);
}
