import type { HeadStart } from '$lib/start/head-start.ts';
import type { Clerk } from '$lib/owner/clerk.ts';

declare global {
  const VIEWER_VERSION: string;

  interface Window {
    vulshareHeadStart?: HeadStart;
    Clerk?: Clerk;
  }
}
