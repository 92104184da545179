// Gathers every Chinese table by its export name, so that the language loads as one chunk.
import type { Table } from '../tables.ts';

const files = import.meta.glob<object>('./*.ts', { eager: true });

export const tables: Record<string, Table> = Object.assign({}, ...Object.values(files));
