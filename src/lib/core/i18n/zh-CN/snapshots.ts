import type { snapshots as english } from '../en/snapshots.ts';
import { digits } from '../formats.ts';

export const snapshots: typeof english = {
  area: 'snapshots',
  choose: '选择快照',
  orDrop: '或拖放到此处',
  checking: '正在检查文件…',
  oneFile: '一次只能打开一个文件。',
  savedCopy: '已保存的副本',
  savedFrom: (time, service) => `于 ${time} 保存自 ${service}。分享此后可能已有变化。`,
  intact: '哈希值一致。',
  digest: '摘要值：',
  parts: { share: '分享', finding: '漏洞', chain: '利用链', file: '文件自身的信息' },
  mismatch: (parts, more) =>
    `此文件在保存后被改动过。以下内容的哈希值不符：${parts.join('、')}${more > 0 ? `，另有 ${digits(more)} 项` : ''}。`,
};
