// The title, project and dates that identify a report in My reports, and beside a kept copy.
import type { Moment } from '$lib/core/model/moment.ts';
import type { Share } from '$lib/core/model/share.ts';
import { shortened } from '$lib/core/text/slices.ts';
import { isRecord, isTextOrNull } from './guards.ts';

const longestText = 200;

export type About = Pick<Share, 'title' | 'project' | 'createdAt' | 'expiresAt'>;

function isMoment(given: unknown): given is Moment | null {
  if (!isRecord(given)) return given === null;
  const { at } = given;
  const isInstant = typeof at === 'number' && !Number.isNaN(new Date(at).getTime());
  return typeof given.given === 'string' && (at === null || isInstant);
}

export const isAbout = (given: unknown): given is About =>
  isRecord(given) &&
  [given.title, given.project].every(isTextOrNull) &&
  [given.createdAt, given.expiresAt].every(isMoment);

export function aboutOf({ title, project, createdAt, expiresAt }: Share): About {
  // Texts are shortened, so that one huge title can't use up the storage that marks need.
  const brief = (given: string): string => shortened(given, longestText);
  return {
    title: title && brief(title),
    project: project && brief(project),
    createdAt: createdAt && { ...createdAt, given: brief(createdAt.given) },
    expiresAt: expiresAt && { ...expiresAt, given: brief(expiresAt.given) },
  };
}
