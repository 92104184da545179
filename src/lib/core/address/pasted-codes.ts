// Finds the extraction code in a pasted message. A message about a security report often mentions other passwords and
// codes, and a service may count wrong attempts, so a word is sent only when it is clearly the code.

/** Where a link stands in the text, and whether it is the share's. */
export interface LinkSpan {
  start: number;
  end: number;
  isShare: boolean;
}

/** How likely a word is to be the code. Below `password`, a word is sent only if the reader chooses it. */
const ranks = {
  /** Labelled as a code, or carried in the share's link. */
  code: 5,
  /** Labelled as a password, right after the link. */
  besideLink: 4,
  /** Labelled as a password, elsewhere in the message. */
  password: 3,
  /** Labelled as a code, but perhaps another kind, as in "error code". */
  doubtfulCode: 2,
  /** Perhaps some other password, as in "admin password", or it follows another link. */
  doubtful: 1,
  /** Called old or previous. */
  outdated: 0,
};

interface Candidate {
  code: string;
  rank: number;
}

export interface PastedCodes {
  /** Set only when one candidate clearly wins, and may be sent without asking the reader. */
  code: string | null;
  /** The one candidate that is likelier than the rest, even if it is not clear enough to send. */
  best: string | null;
  /** Every word that could be the code, the likeliest first. */
  candidates: string[];
}

export const noCodes: PastedCodes = { code: null, best: null, candidates: [] };

const maxCandidates = 5;

/**
 * A label that announces a code. Its groups are:
 * - `named`, a label that can only mean the share's code, such as "extraction code";
 * - `plain`, an English word such as "code" or "password";
 * - `vague`, the Chinese character for "code" on its own;
 * - `verb` and `sign`, such as "is" and ":", which join the label to the code.
 */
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
/** A value in backticks, quotes or brackets, after any spaces or markdown emphasis. */
const quoted =
  /^[\s*_]*(?:`+([^`\n]+)`|["“]([^"”\n]+)["”]|['‘]([^'’\s]+)['’]|[「【[(<{]+([^\s」】\])>}]+)[」】\])>}])/u;
/** A run of ASCII up to a quote, bracket or separator, after any spaces, emphasis or emoji. */
const unquoted = /^[\s*_>\p{Extended_Pictographic}]*((?:(?!["'`()[\]{}<>,;|])[!-~])*)/u;
/** A word of 4 to 12 letters and digits, with some of each, that is not part of an address or a file's name. */
const unlabelledCode = /(?<![\w./@-]|\w:)(?=\w*\d)(?=\w*[a-z])[a-z\d]{4,12}(?![\w/@-]|\.\w)/gi;

/** What may come before a plain label that means the share's code. After another word, as in "admin", it doesn't. */
const introduction =
  /(?:(?:^|\n)[^\p{L}\d\n]*|[.!?。]|: ?\w*\d\w*(?: or)?|\b(?:the|your|use|using|with|enter|new|link|report|share)|链接|报告|输入|使用|新的?)[ *_([]*$/iu;
const outdated = /(\b(old|previous|earlier|last)( \w+)?|[旧原]|之前|上次|以前)的? *$/i;
/** Words by which a message corrects itself. */
const changed =
  /\b(changed?|regenerated?|(?<!password )reset|rotated|correction|typo|instead)\b|作废|[改换][成为了]|新的|更正|发错/i;
/** What may follow a label without being a code: "none", "below", a time, a date, or too short a word. */
const notACode =
  /^(none|n\/?a|not|null|tb[adc]|todo|same|below|above|attached|separate(ly)?|sms|e-?mail|phone|required|needed|pending|unchanged|redacted|hidden|x{3,}|.{0,2}|[^a-z\d]*)$|\d:\d\d|^\d{4}-\d\d-/i;

/** Whether a word looks generated: four characters or more, with a digit or a capital after a small letter. */
const looksGenerated = (word: string): boolean => /^(?=.{4}).*(\d|[a-z][A-Z])/.test(word);

/** The word after a label. If a last `!` or `?` may be part of the word, there are two readings. */
function wordAt(rest: string): { readings: string[]; isQuoted: boolean; endsClause: boolean } {
  const inQuotes = quoted.exec(rest)?.slice(1).find(Boolean)?.trim();
  if (inQuotes && /^[ -~]+$/.test(inQuotes))
    return { readings: [inQuotes], isQuoted: true, endsClause: true };
  const [matched = '', run = ''] = unquoted.exec(rest) ?? [];
  const word = run.replace(/[.!?:*_~]+$/, '');
  const mayEndInSymbol = /^[!?]/.test(run.slice(word.length)) && /[^\w-]/.test(word);
  const endsClause = run !== word || !/^ *[\p{L}\d]/u.test(rest.slice(matched.length));
  return { readings: mayEndInSymbol ? [word, run] : [word], isQuoted: false, endsClause };
}

/** Ranks the word after a match of `label`, by the label and by what comes before it. */
function rankOf(
  { input: text, index, groups }: RegExpExecArray,
  links: LinkSpan[],
  hasCodeForm: boolean,
): number {
  const { named, plain = '', vague, sign } = groups ?? {};
  const before = text.slice(0, index).slice(-60);
  if (outdated.test(before)) return ranks.outdated;
  // A code belongs to the link before it, and failing that to the first.
  const linkBefore = links.findLast(({ end }) => end <= index);
  if ((linkBefore ?? links[0])?.isShare === false) return ranks.doubtful;

  const saysCode = named !== undefined || /code/i.test(plain);
  const isBesideLink =
    linkBefore && /^\P{L}*((the|use|with|and) +)*$/iu.test(text.slice(linkBefore.end, index));
  // As in "<link> is the report, code k7Qp".
  const isAfterthought = saysCode && linkBefore && /(,|\p{sc=Han}) +$/u.test(before);
  // "The password is …", with no colon, is as likely to be about one of the findings.
  const isIntroduced = introduction.test(before) && (saysCode || sign);
  const isForShare = named || isBesideLink || isAfterthought || isIntroduced;
  if (!hasCodeForm || !isForShare || vague)
    return saysCode || vague ? ranks.doubtfulCode : ranks.doubtful;
  if (saysCode) return ranks.code;
  return isBesideLink ? ranks.besideLink : ranks.password;
}

/** The words that follow a label, each with its rank. */
function labelledIn(text: string, links: LinkSpan[]): Candidate[] {
  return [...text.matchAll(label)].flatMap((match) => {
    const { named, verb, sign } = match.groups ?? {};
    const rest = text.slice(match.index + match[0].length);
    const { readings, isQuoted, endsClause } = wordAt(rest);
    const [word = ''] = readings;
    // A plain label with no verb or sign doesn't reach across a line break.
    const isJoined = (named ?? verb ?? sign) !== undefined || !/^\s*\n/.test(rest);
    if (!isJoined || notACode.test(word)) return [];
    const hasCodeForm = looksGenerated(word) || isQuoted || (sign !== undefined && endsClause);
    // An ordinary word counts only after a named label, as in "The extraction code is tiger".
    const isAnnounced = named && (verb || endsClause);
    if (!hasCodeForm && !isAnnounced) return [];
    const rank = rankOf(match, links, hasCodeForm);
    return readings.map((code) => ({ code, rank }));
  });
}

/** Ranks the words that could be the code. `inLink` are the codes that the share's link carries as options. */
export function codesIn(message: string, links: LinkSpan[], inLink: string[] = []): PastedCodes {
  // Blank out the links with as many characters, so that every position stays the same.
  const unlinked = links.reduce(
    (rest, { start, end }) => rest.slice(0, start) + '\0'.repeat(end - start) + rest.slice(end),
    message,
  );
  // A word that is struck through in markdown has been taken back.
  const text = unlinked.replace(/~~?[\w-]+~~?/g, (struck) => ' '.repeat(struck.length));
  const labelled = [
    ...inLink.map((code) => ({ code, rank: ranks.code })),
    ...labelledIn(text, links),
  ];
  const [first] = labelled.sort((a, b) => b.rank - a.rank);
  const rival = labelled.find(({ code }) => code !== first?.code);
  const unlabelled = [...new Set(text.match(unlabelledCode))].filter(
    (word) => !labelled.some(({ code }) => code === word),
  );
  // A correction may give the new code with no label at all.
  const isCorrected = changed.test(text) && unlabelled.length > 0;
  const leads = first && first.rank > (rival?.rank ?? ranks.outdated) && !isCorrected;
  const wins = leads && first.rank >= ranks.password;
  const all = new Set([...labelled.map(({ code }) => code), ...(wins ? [] : unlabelled)]);
  const hasCurrentLabel = first !== undefined && first.rank > ranks.outdated;
  const [onlyUnlabelled = null] = unlabelled.length === 1 && !hasCurrentLabel ? unlabelled : [];
  return {
    code: wins ? first.code : null,
    best: leads ? first.code : onlyUnlabelled,
    candidates: [...all].slice(0, maxCandidates),
  };
}

/** Whether anything in a text could be a code, with a label or without. */
export function mayHoldCode(text: string): boolean {
  return codesIn(text, []).candidates.length > 0 || (text.match(/\w+/g) ?? []).some(looksGenerated);
}
