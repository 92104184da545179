// Reports keys of config.json that are not settings, and suggests the setting that each was probably meant to be.
import { fieldNames } from './mapped-fields.ts';
import { brandEntries, configEntries, languageEntries } from './schema.ts';

const knownKeys = new Map<string, readonly string[]>([
  ['', Object.keys(configEntries)],
  ['brand', Object.keys(brandEntries)],
  ['fields', fieldNames],
  ['notice', Object.keys(languageEntries)],
  ['about', Object.keys(languageEntries)],
]);

/** Other words for a setting, which comparing spellings would not find. */
const synonyms: [setting: string, words: RegExp][] = [
  ['brand.accent', /colou?r|accent|primary/i],
  ['brand.logo', /logo|icon|image/i],
  ['brand.name', /^(brand|site|company)?[._-]?(name|title)$/i],
  ['baseUrl', /^(api|service|server|backend)?[_-]?(url|base|host|endpoint)?$/i],
  ['embedOrigins', /origins$|portal/i],
];

/** A word's pairs of adjacent letters, with a space at each end: `url` gives ` u`, `ur`, `rl` and `l `. */
function pairsOf(word: string): string[] {
  const plain = ` ${word.toLowerCase().replace(/[_-]/g, '')} `;
  return [...plain].slice(1).map((letter, index) => plain[index] + letter);
}

/** The known key that shares the most letter pairs with a misspelt one, if it shares enough. */
function nearest(key: string, known: readonly string[]): string | undefined {
  const pairs = new Set(pairsOf(key));
  const likeness = (other: string): number =>
    pairsOf(other).filter((pair) => pairs.has(pair)).length /
    Math.max(pairs.size, other.length + 1);
  return known
    .filter((other) => likeness(other) >= 0.5)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Advice for an entry of "fields" that is nested, or that stands outside it. */
function nestingAdvice(whole: string, value: unknown): string | undefined {
  const [inner] = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const path = whole.replace(/^fields\./, '') + (inner === undefined ? '' : `.${inner}`);
  if (fieldNames.some((name) => name === path)) return ` Write it as "fields": { "${path}": … }.`;
  if (inner !== undefined && fieldNames.some((name) => `fields.${name}`.startsWith(`${whole}.`)))
    return ' The keys of "fields" are not nested: write each with a dot, as in "finding.title".';
}

/** `within` is the object that holds the key, or empty for the file itself. */
function adviceFor(key: string, within: string, known: readonly string[]): string {
  const meant = synonyms.find(([setting, words]) => setting.startsWith(within) && words.test(key));
  const [setting, subSetting] = meant?.[0].split('.') ?? [];
  if (subSetting && !within) return ` Did you mean "${subSetting}" inside "${setting}"?`;
  const guess = nearest(key, known) ?? subSetting ?? setting;
  if (guess) return ` Did you mean "${guess}"?`;
  return known.length > 5 ? '' : ` "${within}" takes "${known.join('", "')}".`;
}

export function unknownKeys(value: unknown, path = ''): string[] {
  const known = knownKeys.get(path);
  if (!known || typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const whole = path ? `${path}.${key}` : key;
    if (known.includes(key)) return unknownKeys(child, whole);
    return `"${whole}" is not a setting.${nestingAdvice(whole, child) ?? adviceFor(key, path, known)}`;
  });
}
