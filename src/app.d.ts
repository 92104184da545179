import type { Clerk } from '$lib/app/owner/clerk.ts';
import type { EarlyStart } from '$lib/app/startup/early.ts';

declare global {
  const VIEWER_VERSION: string;

  interface Window {
    vulshareEarlyStart?: EarlyStart;
    vulshareTooOld?: boolean;
    Clerk?: Clerk;
  }
}
