import type { Language } from '../i18n/formats.ts';
import type { Finding } from '../model/finding.ts';
import type { Words } from './options.ts';

export interface About {
  link: string | null;
  shareTitle: string | null;
  receivedAt: string;
}

export declare function ticketOf(
  finding: Finding,
  about: About,
  words: Words,
  language: Language,
): string;
