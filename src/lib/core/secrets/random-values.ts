// Finds values that look random, whatever they are called: hex, UUIDs, base64, JWTs and the like.
import { imageData } from '../text/images.ts';
import { matchesOf } from '../text/patterns.ts';
import { characterOf, escapes } from './escapes.ts';
import { randomness } from './randomness.ts';
import { rangeAt, type TextRange } from './ranges.ts';

const blank = (text: string): string => ' '.repeat(text.length);

const colourCode = String.raw`(?:\x1b|\\(?:u001b|x1b|033|e))\[[\d;]*m`;
const memoryAddress = String.raw`\b0x[\da-fA-F]{1,16}L?\b`;
const githubAdvisory = String.raw`\bGHSA(?:-\w{4}){3}\b`;
const notSecret = new RegExp(
  [imageData.source, colourCode, memoryAddress, githubAdvisory].join('|'),
  'g',
);

/**
 * What replaces an escape, at the same length. An escape of a base64 sign, such as `%2B`, becomes `+++`, so that the
 * value runs on through it. Any other becomes spaces, and ends the value.
 */
function escapeReplacement(escape: string): string {
  const character = characterOf(escape);
  return /[+/_=-]/.test(character) ? character.repeat(escape.length) : blank(escape);
}

const shortest = 12;
const runs = new RegExp(String.raw`[\w+/.~-]{${shortest},}`, 'g');
const hexOrUuid =
  /(?<![a-z\d])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{16,})(?![a-z\d])/gi;
/** A decimal number, up to the length of a 64-bit id or of a double's digits, is no secret. */
const number = /^\d{1,20}(?:e\d{1,3}|[fd])?$/i;
/** Hex with few distinct digits, such as `41414141…`, is a payload's padding and no secret. */
const isVaried = (hex: string): boolean => new Set(hex.slice(0, 200)).size > 4;

/** A value shorter than 16 needs stronger evidence, since hosts and ids often hold a dozen hex digits. */
function isRandom(text: string): boolean {
  if (text.length >= 16) return randomness(text) >= 0;
  const isMixed = /[a-z][A-Z]/.test(text) && /\d/.test(text);
  return text.length >= shortest && isMixed && randomness(text) >= 18;
}

/** A piece that scores this or less is a word, so a random value can't extend across it. */
const surelyWord = -24;
/** An ordinary piece, such as `files`, `v1`, `42` or `png`, in the address around a value. */
const plainPiece = /^[a-z]{0,12}\d*$/;

/** Splits a run into pieces at its separators, and groups the pieces that lie between one word and the next. */
function stretchesOf(run: string): TextRange[][] {
  const stretches: TextRange[][] = [[]];
  for (const { 0: piece, index } of matchesOf(/[a-z\d]+/gi, run))
    if (randomness(piece) <= surelyWord) stretches.push([]);
    else stretches.at(-1)?.push(rangeAt(index, piece));
  return stretches;
}

/** `isPadded`: the run ends as base64 does, so its last piece is no part of an address. */
function randomIn(run: string, isPadded: boolean): TextRange[] {
  const isRandomAt = ({ start, end }: TextRange): boolean => isRandom(run.slice(start, end));
  const isPlain = ({ start, end }: TextRange): boolean =>
    plainPiece.test(run.slice(start, end)) &&
    !(isPadded && end === run.length) &&
    [run[start - 1], run[end]].some((beside) => beside === '/' || beside === '.');
  // Each stretch is tried whole, less the plain pieces at its ends, and failing that piece by piece.
  const found = stretchesOf(run).flatMap((pieces) => {
    const start = pieces.find((piece) => !isPlain(piece))?.start ?? 0;
    const end = pieces.findLast((piece) => !isPlain(piece))?.end ?? 0;
    return isRandomAt({ start, end }) ? { start, end } : pieces.filter(isRandomAt);
  });
  // A piece of a short value may look plain by chance, and leave the rest too short to count.
  return found.length === 0 && !run.includes('.') && isRandom(run) ? [rangeAt(0, run)] : found;
}

/** What may follow the last letter of base64: more of its alphabet, and its padding. */
const ending = /(?:[+/]*=+(?![\w=])|[+_-]+(?![\w+/.-]))?/y;

/** The ranges are not sorted, and none overlaps another. */
export function randomValuesIn(text: string): TextRange[] {
  if (text.length < shortest) return [];
  const found: TextRange[] = [];
  // Each step blanks out what it has dealt with, so positions stay those of the text.
  const rest = text
    .replace(notSecret, blank)
    .replace(escapes, escapeReplacement)
    .replace(hexOrUuid, (hex: string, start: number) => {
      if (!number.test(hex) && isVaried(hex)) found.push(rangeAt(start, hex));
      return blank(hex);
    });
  for (const { 0: run, index } of matchesOf(runs, rest))
    for (const { start, end } of randomIn(run, rest[index + run.length] === '=')) {
      ending.lastIndex = index + end;
      found.push({ start: index + start, end: index + end + (ending.exec(rest)?.[0].length ?? 0) });
    }
  return found;
}
