import type { Contents } from '../../document/contents.ts';
import type { YieldToMain } from '../../time-slicing/slicer.ts';

export interface Written {
  blob: Blob;
  /** What an auditor notes, to check a snapshot against later. */
  digest?: string;
  /** What the reader should know of the file, and why the program that it is for may refuse it. */
  remarks?: string[];
  warnings?: string[];
}

export interface FileFormat {
  extension: string;
  /** Tells its file from another format's with the same extension. */
  suffix?: string;
  /** The media type. */
  type: string;
  write: (contents: Contents, yieldToMain: YieldToMain) => Promise<Written>;
}
