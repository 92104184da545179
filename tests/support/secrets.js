import fc from 'fast-check';
import { createHash } from 'node:crypto';

const bytesOf = (seed, length) =>
  createHash('shake256', { outputLength: length }).update(String(seed)).digest();
const spelt = (alphabet, length) => (seed) =>
  [...bytesOf(seed, length)].map((byte) => alphabet[byte % alphabet.length]).join('');
const hex = (length) => (seed) => bytesOf(seed, length / 2).toString('hex');
const base64 =
  (length, kind = 'base64') =>
  (seed) =>
    bytesOf(seed, length).toString(kind);
const small = 'abcdefghijklmnopqrstuvwxyz';
const base62 = `${small}${small.toUpperCase()}0123456789`;
const claims = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const forms = [
  hex(24),
  hex(64),
  (seed) => hex(32)(seed).toUpperCase(),
  (seed) => hex(32)(seed).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
  base64(16),
  base64(48),
  base64(24, 'base64url'),
  (seed) => encodeURIComponent(base64(32)(seed)),
  spelt(base62, 24),
  (seed) => `hf_${spelt(base62, 30)(seed)}`,
  spelt(`${small}0123456789`, 26),
  spelt(`${small.toUpperCase()}234567`, 32),
  (seed) => `${claims({ alg: 'HS256' })}.${claims({ sub: seed })}.${base64(32, 'base64url')(seed)}`,
];

/** A session, key or token in one of the forms that servers give them. It is as random as a real one. */
export const madeUpSecret = fc
  .tuple(fc.constantFrom(...forms), fc.noBias(fc.nat()))
  .map(([form, seed]) => form(seed));
