// What things are called, on a page and in an export alike.
import type { Heading } from '../model/finding.ts';
import type { Share } from '../model/share.ts';
import type { Messages } from './tables.ts';

type Terms = Messages['terms'];

export const shareTitle = ({ title, project }: Share, terms: Terms): string =>
  title ?? project ?? terms.untitledShare;

export const findingTitle = ({ title }: Heading, terms: Terms): string =>
  title ?? terms.untitledFinding;
