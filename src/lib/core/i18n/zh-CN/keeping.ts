import type { keeping as english } from '../en/keeping.ts';
import { digits } from '../formats.ts';

export const keeping: typeof english = {
  area: 'keeping',
  whoCanRead: (isProtected) =>
    `任何使用此浏览器的人都能阅读本机副本${isProtected ? '，且无需提取码' : ''}。`,
  why: '它是未经遮盖的完整报告，链接过期后仍可打开。浏览器仍可能将其清除，因此请同时保存文件。',
  keep: '保留在此处',
  keepAnother: '再保留一份新副本',
  kept: '副本已保留，可在首页的“我的报告”中找到。',
  notKept: '未能保留副本：浏览器存储可能已被禁用或已满。其他内容未作更改。请改为保存成文件。',
  erased: '副本已删除。',
  notErased: '浏览器未能删除副本，因此未作任何更改。请重试，或在浏览器设置中清除此网站的数据。',
  onThisDevice: '本机保留的内容',
  noCopy: '此处没有保留这份报告的副本。',
  copy: {
    dated: (time, missing) =>
      `保留有 ${time} 的副本${missing > 0 ? `，其中 ${digits(missing)} 个漏洞或利用链缺少详情` : ''}。`,
    unreadable: '有一份本机副本已损坏，或来自更新的版本。',
    open: '打开本机副本',
    save: '将副本存为文件',
    erase: '删除',
    confirmErase: '确认永久删除',
  },
  marks: {
    kept: (count) => `保留有 ${digits(count)} 个标记。`,
    unreadable: '保留的处理清单已损坏，或来自更新的版本。',
    save: '保存标记',
    byIdOnly: '文件中只有漏洞的编号，之后的报告可能无法识别。',
  },
  lock: {
    question: (count) =>
      `报告已锁定，但任何使用此浏览器的人仍能阅读它的${count === 1 ? '' : ` ${digits(count)} 份`}本机副本。要删除吗？`,
    erase: () => '删除副本',
    leave: () => '继续保留',
  },
  forget: {
    title: '将被删除的内容',
    unlists: (count) =>
      `${count === 1 ? '此报告' : `全部 ${digits(count)} 份报告`}将从列表中移除，再次打开需要原链接。`,
    settings: '你填写的测试主机和代码位置将被删除。',
    erases: '以下内容也将被删除，请先保存需要的部分。',
    copiesStay:
      '无法读取存放本机副本的存储，其中的副本不会被删除。如需一并删除，请在浏览器设置中清除此网站的数据。',
    confirm: (count) => (count === 1 ? '清除此报告' : `清除 ${digits(count)} 份报告`),
    done: (count) => `已清除 ${digits(count)} 份报告。`,
  },
};
