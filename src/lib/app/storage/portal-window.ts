/** The name of a tab that a frame has opened starts with this. */
export const tabPrefix = 'vulshare-tab:';

/** A frame, or a tab that one has opened. Its next reader may be the portal's next user, so it stores no code and lists no report. */
export const isPortalWindow = (): boolean =>
  window.parent !== window || window.name.startsWith(tabPrefix);
