import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { ListState } from '$lib/app/list/list-state.svelte.ts';
import type { ProjectSettings } from '$lib/app/project/project-settings.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { createContext } from 'svelte';

/** What every page of an open share works with. */
export interface ShareContext {
  visit: Visit;
  listState: ListState;
  checklist: Checklist;
  project: ProjectSettings;
}

export const [getShareContext, setShareContext] = createContext<ShareContext>();

/** The visit alone, for components that also render before the share has opened. */
export const [getVisit, setVisit] = createContext<Visit>();
