// Type guards for stored listings and copies. They are written by hand, because the schema library would otherwise
// have to load before the code prompt.
export const isRecord = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && given !== null;

export const isTextOrNull = (given: unknown): given is string | null =>
  given === null || typeof given === 'string';

export const isTime = (given: unknown): given is string =>
  typeof given === 'string' && !Number.isNaN(Date.parse(given));
