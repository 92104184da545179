export const LATENCY_MS = 150;
export const DOWN_BITS_PER_SECOND = 1_600_000;
export const UP_BITS_PER_SECOND = 750_000;
export const CPU_SLOWDOWN = 4;
export const VIEWPORT = { width: 390, height: 844 };

export const QUIET_WINDOW_MS = 600;
export const KEY_GAP_MS = 150;
/** A code is read off a message and typed, which is slower than typing a word. */
export const CODE_KEY_GAP_MS = 400;
export const LOAD_LIMIT_MS = 45_000;
