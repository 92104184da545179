import type { tables } from './zh-CN/tables.ts';

/** Every message table, by its area. Each Chinese table is typed as its English one, so neither can lack a message. */
export type Tables = typeof tables;
