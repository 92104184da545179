// Tells a random run of letters and digits from a name that is made of words.

/**
 * For each letter, the letters that follow it in words: common ones before the space, and occasional ones after it.
 * They are the 170 and the next 210 commonest pairs in the Java and Python standard libraries, with those of pinyin.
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

/**
 * What each feature of a text adds to its score. With these weights, under 1% of random 16-character values in hex,
 * base64 or letters and digits are missed, and about 6% of those in small letters only. Longer ones are missed less.
 */
const points = {
  commonPair: -2,
  occasionalPair: 2,
  rarePair: 3,
  doubledLetter: -1,
  /** For each digit past the first, up to five. */
  digit: -2,
  /** A name has a few long segments, and a random value many short ones. */
  segment: 3,
  letterAfterDigit: 3,
  /** For the third and each later letter after a digit. Hardly any name has so many. */
  letterAfterDigitAgain: 12,
  separator: -9,
  /** Base64, which changes case often, has `+`, `/`, `-` and `_` in its alphabet. */
  separatorInBase64: -2,
  /** Hosts and packages are words run together in one case, which a secret seldom is. */
  oneCase: -8,
  /** Such as `getXmlHttpLog`, whose segments need no vowel. */
  camelCase: -30,
  /** For each letter past the second, in a segment that could be a word. */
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

function lettersScore(segment: string): number {
  const letters = segment.toLowerCase();
  let score = 0;
  let isWord = letters.length >= 3 && /[aeiouy]/.test(letters);
  for (let at = 1; at < letters.length; at++) {
    const isDoubled = letters[at] === letters[at - 1];
    const pair = isDoubled ? points.doubledLetter : pairPoints.get(letters.slice(at - 1, at + 1));
    score += pair ?? points.rarePair;
    isWord &&= pair !== undefined;
  }
  if (!isWord) return score;
  const isCapitalised = /^[A-Z][a-z]/.test(segment);
  return (
    score + (letters.length - 2) * points.wordLetter + (isCapitalised ? points.capitalisedWord : 0)
  );
}

/** `getHTTPCode2` has the segments `get`, `HTTP`, `Code` and `2`. */
const segments = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^A-Za-z\d]+/g;

const camelCase = /^[a-z]{0,12}(?:[A-Z][a-z]{2,12}){2,12}\d?$/;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Zero or more for a text that looks random. The more a text is made of words, the lower its score. */
export function randomness(text: string): number {
  const [capitals, small] = [countOf(/[A-Z]/g, text), countOf(/[a-z]/g, text)];
  const afterDigits = countOf(/\d[a-z]/gi, text);
  const isLikeBase64 = countOf(/[a-z\d][A-Z]/g, text) >= text.length / 10 && small > 1;
  const segmentScore = (segment: string): number => {
    if (/^\d/.test(segment)) return points.segment + Math.min(segment.length - 1, 5) * points.digit;
    if (/^[a-z]/i.test(segment)) return points.segment + lettersScore(segment);
    return isLikeBase64 && segment !== '.' ? points.separatorInBase64 : points.separator;
  };
  const isOneCase = Math.min(capitals, small) <= 1 && afterDigits === 0;
  return (
    [...(text.match(segments) ?? [])].reduce((score, segment) => score + segmentScore(segment), 0) +
    Math.min(afterDigits, 2) * points.letterAfterDigit +
    Math.max(afterDigits - 2, 0) * points.letterAfterDigitAgain +
    (isOneCase ? points.oneCase : 0) +
    (camelCase.test(text) ? points.camelCase : 0)
  );
}
