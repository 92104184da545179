/** The name of a tab that a frame has opened starts with this. */
export const tabPrefix = 'vulshare-tab:';

/**
 * Whether this is a frame, or a tab that a frame has opened. The portal's next user may be someone else, so such a
 * window stores no code and lists no report.
 */
export const isPortalWindow = (): boolean =>
  window.parent !== window || window.name.startsWith(tabPrefix);
