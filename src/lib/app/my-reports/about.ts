// What names a report in the list of the reader's own, and beside a kept copy.
import type { Share } from '$lib/core/model/share.ts';
import { shortened } from '$lib/core/text/slices.ts';
import * as v from 'valibot';

const longestText = 200;

const text = v.nullable(v.string());
const moment = v.nullable(
  v.object({ given: v.string(), at: v.nullable(v.pipe(v.number(), v.check(isInstant))) }),
);
export const timeSchema = v.pipe(v.string(), v.check(isInstant));
export const aboutSchema = v.object({
  title: text,
  project: text,
  createdAt: moment,
  expiresAt: moment,
});
export type About = v.InferOutput<typeof aboutSchema>;

function isInstant<T extends string | number>(given: T): boolean {
  return !Number.isNaN(new Date(given).getTime());
}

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
