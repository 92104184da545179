export const LATENCY_MS = 150;
export const DOWN_BITS_PER_SECOND = 1_600_000;
export const UP_BITS_PER_SECOND = 750_000;
export const CPU_SLOWDOWN = 4;
export const VIEWPORT = { width: 390, height: 844 };

export const QUIET_WINDOW_MS = 1000;
export const KEY_GAP_MS = 150;

// These limits keep a full run to minutes. The report states each of them.
export const SETTLE_LIMIT_MS = 15_000;
export const LOAD_LIMIT_MS = 120_000;
export const SLOW_PEER_SIZE = 10_000;
export const SLOW_PEER_ROUNDS = 2;
