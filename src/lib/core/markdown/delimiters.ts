// CommonMark takes nearly any pair of `*`, `_` or `~` as emphasis, which eats the operators of globs, SQL, LDAP filters
// and Python: `**/*.js`, `COUNT(*)`, `2*3*4`, `__init__.py`. Here a run of those characters is markup only where a
// writer of prose would put it, at the edge of a word.

/** A longer run is a masked secret or a ruled line. */
const longestRun = 3;
const cjk = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uffef]/u;

/**
 * The characters allowed just outside and just inside a run, for a run of one and for a longer run. `^$` matches the
 * edge of the text.
 */
const sides = {
  single: {
    open: { outside: /^$|[\s([“‘*_~—：，。；、（]/, inside: /[\p{L}\p{N}`[("“‘*_~]/u },
    close: {
      outside: /^$|[\s)\].,;:!?”’*_~—：，。；、）！？]/,
      inside: /[\p{L}\p{N}`\]).!?:"”’*_~。！？：]/u,
    },
  },
  double: {
    open: { outside: /^$|[\s([{"'“‘*_~>:,;/→—–-]/, inside: /[^\s,;)]/ },
    close: { outside: /^$|[\s\p{P}<~→]/u, inside: /[^\s/(]/ },
  },
};

function fitsRole(role: 'open' | 'close', run: string, outside: string, inside: string): boolean {
  if (run.length > longestRun) return false;
  if (run.startsWith('~') && run.length !== 2) return false;
  const side = sides[run.length === 1 ? 'single' : 'double'][role];
  if (!side.inside.test(inside)) return false;
  // Chinese has no spaces between words, so bold may start or end beside any CJK character.
  return side.outside.test(outside) || (run.length > 1 && cjk.test(outside + inside));
}

function rolesOf(text: string, start: number, run: string): { opens: boolean; closes: boolean } {
  const end = start + run.length;
  const before = [...text.slice(Math.max(0, start - 2), start)].at(-1) ?? '';
  const [after = ''] = text.slice(end, end + 2);
  // After a slash, `**` starts a word only in "**this**/**that**". Otherwise it is a glob or a comment.
  const inPath = before === '/' && text[start - 2] !== run[0];
  return {
    opens: !inPath && before !== run[0] && fitsRole('open', run, before, after),
    closes: fitsRole('close', run, after, before),
  };
}

/**
 * Replaces the runs that are not markup with as many `+`, to hide them from the lexer's search for pairs. The first
 * step hides Python's `__names__`.
 */
export function maskLiteralRuns(text: string): string {
  return text
    .replace(/\b__\w+/g, (name) => (/[^_]__/.test(name) ? name.replaceAll('_', '+') : name))
    .replace(/\*+|_+|~+/g, (run, start: number, whole: string) => {
      const { opens, closes } = rolesOf(whole, start, run);
      return opens || closes ? run : '+'.repeat(run.length);
    });
}

/** Whether `rest`, the part of `masked` that is still to be lexed, starts with a run that may open emphasis. */
export function opensAt(rest: string, masked: string): boolean {
  const start = masked.length - rest.length;
  const run = /^(?:\*+|_+|~+)/.exec(masked.slice(start, start + longestRun + 1))?.[0];
  return run !== undefined && rolesOf(masked, start, run).opens;
}
