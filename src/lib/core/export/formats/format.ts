import type { Contents } from '../../report/contents.ts';
import type { Pause } from '../../time-slicing/slicer.ts';

export interface Written {
  blob: Blob;
  digest?: string;
}

export interface FileFormat {
  extension: string;
  /** The media type. */
  type: string;
  write: (contents: Contents, pause: Pause) => Promise<Written>;
}
