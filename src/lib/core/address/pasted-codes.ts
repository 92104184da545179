// Which word of a message is the code. A report's message often speaks of other passwords and codes.

/** Where a link stands in the text, and whether it is the share's. */
export interface LinkSpan {
  start: number;
  end: number;
  isShare: boolean;
}

/** A word called a code, a password right after the link, and a password elsewhere. The rest are never sent unasked. */
const ranks = { code: 5, besideLink: 4, password: 3, doubtfulCode: 2, doubtful: 1, outdated: 0 };

interface Candidate {
  code: string;
  rank: number;
}

export interface Codes {
  /** Set only when one candidate clearly wins: a service may count wrong attempts. */
  code: string | null;
  /** The one candidate that is likelier than the rest, even if it is not clear enough to send. */
  best: string | null;
  /** Every word that could be the code, the likeliest first. */
  candidates: string[];
}

export const noCodes: Codes = { code: null, best: null, candidates: [] };

const maxCandidates = 5;

const label = new RegExp(
  [
    String.raw`(?:(?<named>(?<![a-z\d/?&])(?:extract\w*|access|share|unlock)[ _-]?(?:code|password|pin)(?![a-z])|(?:提 ?取 ?|访问|訪問|分享|查看)(?:密?[码碼]|口令))`,
    String.raw`|(?<![a-z\d/?&])(?<plain>pass ?code|password|code|pwd?|pin)(?![a-z])|密[码碼]|口令|(?<vague>(?<![号號代编編源页误态])[码碼]))`,
    // Emphasis, and an aside such as "(case-sensitive)" or "for the report".
    String.raw`[*_]{0,2}(?: ?\([^()\n]{1,40}\)| (?:for|to) [a-z ]{1,25}?(?= is |:))?[*_]{0,2} *[】\]]? *`,
    String.raw`(?<verb>is(?: now)?\b|已?(?:改|更新|变更)?[为是])? *(?<sign>[:=|→]+>?|-+>? )?`,
  ].join(''),
  'gi',
);
const quoted =
  /^[\s*_]*(?:`+([^`\n]+)`|["“]([^"”\n]+)["”]|['‘]([^'’\s]+)['’]|[「【[(<{]+([^\s」】\])>}]+)[」】\])>}])/u;
const unquoted = /^[\s*_>\p{Extended_Pictographic}]*((?:(?!["'`()[\]{}<>,;|])[!-~])*)/u;
const stray = /(?<![\w./@-]|\w:)(?=\w*\d)(?=\w*[a-z])[a-z\d]{4,12}(?![\w/@-]|\.\w)/gi;

/** What may come before a plain label and leave it the share's. After any other word it is something else's. */
const introduction =
  /(?:(?:^|\n)[^\p{L}\d\n]*|[.!?。]|: ?\w*\d\w*(?: or)?|\b(?:the|your|use|using|with|enter|new|link|report|share)|链接|报告|输入|使用|新的?)[ *_([]*$/iu;
const outdated = /(\b(old|previous|earlier|last)( \w+)?|[旧原]|之前|上次|以前)的? *$/i;
const changed =
  /\b(changed?|regenerated?|(?<!password )reset|rotated|correction|typo|instead)\b|作废|[改换][成为了]|新的|更正|发错/i;
const noCode =
  /^(none|n\/?a|not|null|tb[adc]|todo|same|below|above|attached|separate(ly)?|sms|e-?mail|phone|required|needed|pending|unchanged|redacted|hidden|x{3,}|.{0,2}|[^a-z\d]*)$|\d:\d\d|^\d{4}-\d\d-/i;

/** Letters with digits, a number, or a capital inside a word. */
const looksMade = (word: string): boolean => /^(?=.{4}).*(\d|[a-z][A-Z])/.test(word);

/** The word after a label. Where a last mark may be a part of it, there are two readings. */
function wordAt(rest: string): { readings: string[]; isExact: boolean; endsClause: boolean } {
  const exact = quoted.exec(rest)?.slice(1).find(Boolean)?.trim();
  if (exact && /^[ -~]+$/.test(exact))
    return { readings: [exact], isExact: true, endsClause: true };
  const [taken = '', run = ''] = unquoted.exec(rest) ?? [];
  const word = run.replace(/[.!?:*_~]+$/, '');
  const mayEndInMark = /^[!?]/.test(run.slice(word.length)) && /[^\w-]/.test(word);
  const endsClause = run !== word || !/^ *[\p{L}\d]/u.test(rest.slice(taken.length));
  return { readings: mayEndInMark ? [word, run] : [word], isExact: false, endsClause };
}

function labelledIn(text: string, links: LinkSpan[]): Candidate[] {
  return [...text.matchAll(label)].flatMap(({ 0: match, index, groups }) => {
    const { named, plain = '', vague, verb, sign } = groups ?? {};
    const rest = text.slice(index + match.length);
    const { readings, isExact, endsClause } = wordAt(rest);
    const [word = ''] = readings;
    const hasForm = looksMade(word) || isExact || (sign !== undefined && endsClause);
    const isJoined = (named ?? verb ?? sign) !== undefined || !/^\s*\n/.test(rest);
    if (noCode.test(word) || !isJoined || !(hasForm || (named && (verb ?? endsClause)))) return [];

    // A code belongs to the link before it, and failing that to the first.
    const link = links.findLast(({ end }) => end <= index) ?? links[0];
    const isBeside =
      link &&
      link.end <= index &&
      /^\P{L}*((the|use|with|and) +)*$/iu.test(text.slice(link.end, index));
    const before = text.slice(0, index).slice(-60);
    const isCode = named !== undefined || /code/i.test(plain);
    const isAfterthought = isCode && link && link.end <= index && /(,|\p{sc=Han}) +$/u.test(before);
    // "The password is …" is as likely to be one of the findings.
    const isOurs =
      named ?? (isBeside || isAfterthought || (introduction.test(before) && (isCode || sign)));
    const isSure = hasForm && isOurs && !vague && link?.isShare !== false;
    const ifSure = isCode ? 'code' : isBeside ? 'besideLink' : 'password';
    const ifNot = (isCode || vague) && link?.isShare !== false ? 'doubtfulCode' : 'doubtful';
    const rank = outdated.test(before) ? 'outdated' : isSure ? ifSure : ifNot;
    return readings.map((code) => ({ code, rank: ranks[rank] }));
  });
}

/** Ranks the words that could be the code. `inLink` are those that the share's link carries. */
export function codesIn(message: string, links: LinkSpan[], inLink: string[] = []): Codes {
  const unlinked = links.reduce(
    (rest, { start, end }) => rest.slice(0, start) + '\0'.repeat(end - start) + rest.slice(end),
    message,
  );
  // What is struck through has been taken back.
  const text = unlinked.replace(/~~?[\w-]+~~?/g, (struck) => ' '.repeat(struck.length));
  const labelled = [
    ...inLink.map((code) => ({ code, rank: ranks.code })),
    ...labelledIn(text, links),
  ];
  const [first] = labelled.sort((a, b) => b.rank - a.rank);
  const rival = labelled.find(({ code }) => code !== first?.code);
  const strays = [...new Set(text.match(stray))].filter(
    (word) => !labelled.some(({ code }) => code === word),
  );
  // A correction may give the new code with no label at all.
  const isCorrected = changed.test(text) && strays.length > 0;
  const leads = first && first.rank > (rival?.rank ?? ranks.outdated) && !isCorrected;
  const wins = leads && first.rank >= ranks.password;
  const all = new Set([...labelled.map(({ code }) => code), ...(wins ? [] : strays)]);
  const [loneStray = null] = strays.length === 1 && !first?.rank ? strays : [];
  return {
    code: wins ? first.code : null,
    best: leads ? first.code : loneStray,
    candidates: [...all].slice(0, maxCandidates),
  };
}

/** Whether anything in a text could be a code, with a label or without. */
export function mayHoldCode(text: string): boolean {
  return codesIn(text, []).candidates.length > 0 || (text.match(/\w+/g) ?? []).some(looksMade);
}
