/** A pasted value without what came along with it: spaces, invisible characters, and quotes round the whole. */
export const cleanPasted = (typed: string): string =>
  typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘<`](.*)["'”’>`]$/, '$1');

/** A clone address may hold a token, which must not be stored. */
export const withoutCredentials = (address: string): string =>
  address.replace(/(https?:\/\/)[^/]*@/i, '$1');
