import type { Checklists } from '$lib/app/checklist/checklists.ts';
import type { MyReports } from '$lib/app/my-reports/my-reports.svelte.ts';
import type { Owner } from '$lib/app/owner/owner.svelte.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import type { Config, ConfigFault } from '$lib/core/config/settings.ts';
import { createContext } from 'svelte';

/** What start-up makes once for a tab. The root layout passes it to every page. */
export interface Site {
  readonly config: Config;
  readonly configFault: ConfigFault | null;
  /** The `vulshare-demo` header of config.json's response. Null unless the demo service is running. */
  readonly demo: string | null;
  readonly owner: Owner;
  readonly visits: Visits;
  readonly checklists: Checklists;
  readonly myReports: MyReports;
}

export const [getSite, setSite] = createContext<Site>();
