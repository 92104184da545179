/** Two viewers on one origin may talk to different services, so each stores its reports under its own folder. */
export const viewerFolder = (): string => new URL('.', location.href).pathname;
