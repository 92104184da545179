import type { Contents } from '../../document/contents.ts';
import type { YieldToMain } from '../../time-slicing/slicer.ts';

export interface WriteResult {
  blob: Blob;
  /** A snapshot's digest, which an auditor notes down to check the file against later. */
  digest?: string;
  /** Notes for the reader, such as what the file leaves out. */
  remarks?: string[];
  /** Why the program that the file is meant for may refuse it, or drop some of it. */
  warnings?: string[];
}

export interface FileFormat {
  extension: string;
  /** Added to the file's name, to tell it from another format with the same extension. */
  suffix?: string;
  /** The media type. */
  type: string;
  write: (contents: Contents, yieldToMain: YieldToMain) => Promise<WriteResult>;
}
