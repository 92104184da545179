// What names a report in the list of the reader's own, and beside a kept copy.
import type { Moment } from '$lib/core/model/moment.ts';
import type { Share } from '$lib/core/model/share.ts';
import { shortened } from '$lib/core/text/slices.ts';

const longestText = 200;

export type About = Pick<Share, 'title' | 'project' | 'createdAt' | 'expiresAt'>;

// Stored values are checked by hand here, since the schema library would otherwise load before the code prompt.
export const isRecord = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && given !== null;

export const isText = (given: unknown): given is string | null =>
  given === null || typeof given === 'string';

export const isTime = (given: unknown): given is string =>
  typeof given === 'string' && !Number.isNaN(Date.parse(given));

function isMoment(given: unknown): given is Moment | null {
  if (!isRecord(given)) return given === null;
  const { at } = given;
  const isInstant = typeof at === 'number' && !Number.isNaN(new Date(at).getTime());
  return typeof given.given === 'string' && (at === null || isInstant);
}

export const isAbout = (given: unknown): given is About =>
  isRecord(given) &&
  [given.title, given.project].every(isText) &&
  [given.createdAt, given.expiresAt].every(isMoment);

export function aboutOf({ title, project, createdAt, expiresAt }: Share): About {
  // One report with an endless title must not take the room that marks need.
  const brief = (given: string): string => shortened(given, longestText);
  return {
    title: title && brief(title),
    project: project && brief(project),
    createdAt: createdAt && { ...createdAt, given: brief(createdAt.given) },
    expiresAt: expiresAt && { ...expiresAt, given: brief(expiresAt.given) },
  };
}

/** Two viewers on one origin may talk to different services, so each keeps its reports under its own folder. */
export const viewerFolder = (): string => new URL('.', location.href).pathname;
