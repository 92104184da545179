import type { tile as english } from '../en/tile.ts';

export const tile: typeof english = {
  area: 'tile',
  worst: '最严重的漏洞',
  worstKnown: '已知最严重的漏洞',
  open: '查看完整报告',
};
