import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The first 16 hex digits of the SHA-256 of a value's JSON. */
export function shortHash(
  value: unknown,
  replacer?: (key: string, value: unknown) => unknown,
): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, replacer))).subarray(0, 8));
}
