/** Where a project's settings are stored. A share that names no project is taken as a project of its own. */
export const settingsName = (project: string | null | undefined, shareId: string): string =>
  project ? `project:name:${project}` : `project:share:${shareId}`;
