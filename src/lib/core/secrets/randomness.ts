// Tells a random run of letters and digits from a name that is made of words.

/**
 * The letters that follow each letter in words: often, and after the space, now and then. They are the
 * 170 and the next 210 commonest pairs in the Java and Python standard libraries, with those of pinyin.
 */
const followers = {
  ...{ a: 'bcdgilmnprstv efhkouwxyz', b: 'aeilou cdfjmprsty', c: 'aehiklortu bdfmsy' },
  ...{ d: 'aeios bcfgjlnrtuvwy', e: 'acdfglmnprstvx bhikoquwy', f: 'aeio bcdlrstuy' },
  ...{ g: 'e ahilmnorstu', h: 'aeio lmnrstuy', i: 'abcdefglmnoprstvz kqux', j: ' aeiou' },
  ...{ k: 'e ailnosuw', l: 'aeiostuy bcdfgkmnprv', m: 'aeiop blnstu' },
  ...{ n: 'acdegiost bfhklmpqruvwy', o: 'cdlmnprstuvw abefgikxy', p: 'aelortu cdhisy' },
  ...{ q: 'u i', r: 'adeimnostuy bcfgklpvw', s: 'acehioptu dfklmnrwy', t: 'aehiorsuy cdflmnpw' },
  ...{ u: 'belmnprst acdfgio', v: 'aei o', w: 'ai ehlnorstu', x: ' acefimpstu' },
  ...{ y: ' abceilmnoprstuw', z: 'e ahiou' },
};

/** What each sign adds to a score. docs/masking.md says how well they tell the two apart. */
const points = {
  commonPair: -2,
  occasionalPair: 2,
  foreignPair: 3,
  doubledLetter: -1,
  /** For each digit past the first, up to five. */
  digit: -2,
  /** A name has a few long parts, and a random value many short ones. */
  part: 3,
  letterAfterDigit: 3,
  /** The same from the third time on, which hardly a name reaches. */
  letterAfterDigitAgain: 12,
  separator: -9,
  /** Base64, which changes case often, has `+`, `/`, `-` and `_` in its alphabet. */
  separatorInBase64: -2,
  /** Hosts and packages are words run together in one case, which a secret seldom is. */
  oneCase: -8,
  /** Such as `getXmlHttpLog`, whose parts need no vowel. */
  camelCase: -30,
  /** For each letter past the second, in a part that could be a word. */
  wordLetter: -2,
  capitalisedWord: -7,
};

const pairPoints = new Map(
  Object.entries(followers).flatMap(([first, letters]) =>
    [...letters].map((second, at) => [
      first + second,
      at < letters.indexOf(' ') ? points.commonPair : points.occasionalPair,
    ]),
  ),
);

function lettersScore(part: string): number {
  const letters = part.toLowerCase();
  let score = 0;
  let isWord = letters.length >= 3 && /[aeiouy]/.test(letters);
  for (let at = 1; at < letters.length; at++) {
    const isDoubled = letters[at] === letters[at - 1];
    const pair = isDoubled ? points.doubledLetter : pairPoints.get(letters.slice(at - 1, at + 1));
    score += pair ?? points.foreignPair;
    isWord &&= pair !== undefined;
  }
  if (!isWord) return score;
  const isCapitalised = /^[A-Z][a-z]/.test(part);
  return (
    score + (letters.length - 2) * points.wordLetter + (isCapitalised ? points.capitalisedWord : 0)
  );
}

/** `getHTTPCode2` has the parts `get`, `HTTP`, `Code` and `2`. */
const parts = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^A-Za-z\d]+/g;

const camelCase = /^[a-z]{0,12}(?:[A-Z][a-z]{2,12}){2,12}\d?$/;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Zero or more for a text that looks random, and the lower the more it is made of words. */
export function randomness(text: string): number {
  const [capitals, small] = [countOf(/[A-Z]/g, text), countOf(/[a-z]/g, text)];
  const afterDigits = countOf(/\d[a-z]/gi, text);
  const isLikeBase64 = countOf(/[a-z\d][A-Z]/g, text) >= text.length / 10 && small > 1;
  const partScore = (part: string): number => {
    if (/^\d/.test(part)) return points.part + Math.min(part.length - 1, 5) * points.digit;
    if (/^[a-z]/i.test(part)) return points.part + lettersScore(part);
    return isLikeBase64 && part !== '.' ? points.separatorInBase64 : points.separator;
  };
  const isOneCase = Math.min(capitals, small) <= 1 && afterDigits === 0;
  return (
    [...(text.match(parts) ?? [])].reduce((score, part) => score + partScore(part), 0) +
    Math.min(afterDigits, 2) * points.letterAfterDigit +
    Math.max(afterDigits - 2, 0) * points.letterAfterDigitAgain +
    (isOneCase ? points.oneCase : 0) +
    (camelCase.test(text) ? points.camelCase : 0)
  );
}
