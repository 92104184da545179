import type { list as english } from '../en/list.ts';
import { digits } from '../formats.ts';

export const list: typeof english = {
  area: 'list',
  ungrouped: '未注明',
  endpoints: (count) => `${digits(count)} 个接口`,
  unproven: (count) => `${digits(count)} 个未验证`,
  proofUnknown: '验证结果未知',
  notes: (count) => `${digits(count)} 条备注`,
  closed: (count) => `${digits(count)} 个已被服务端关闭`,
  collapseAll: '全部收起',
  expandAll: '全部展开',
  dropFilter: (name) => `${name}：移除此筛选`,
  ownMarks: '此筛选依据的是本浏览器中的标记。其他人打开此链接时，看到的是他们自己的标记。',
  noMarks:
    '此链接按处理状态筛选，而标记只保存在作出标记的浏览器中。本浏览器没有此报告的标记，因此你看到的结果可能与发送者不同。',
  pages: '漏洞分页',
  page: (number, pages) => `第 ${digits(number)} 页，共 ${digits(pages)} 页`,
  previousPage: '上一页',
  nextPage: '下一页',
  loading: {
    background: (done, total) => `正在加载详情：${digits(done)} / ${digits(total)}`,
    loaded: (done, total) => `已加载详情：${digits(done)} / ${digits(total)}`,
    chains: '正在读取利用链…',
    update: '用已加载的详情更新列表',
    loadAll: { finding: '加载全部详情', chain: '加载利用链' },
    coversSome: (count) => `有 ${digits(count)} 个漏洞只搜索了摘要。`,
    viewLacks: (count) =>
      `此筛选、排序或分组需要详情，但有 ${digits(count)} 个漏洞的详情尚未加载。`,
    needed: '此视图需要详情。',
    mayChange: '加载完成后，这些结果可能会变化。',
    coversOld: '这些结果可能不含此后加载的详情。',
    coversAll: '搜索范围为全文。',
    failed: {
      finding: (count, causes) =>
        `有 ${digits(count)} 个漏洞的详情未能加载：${causes.join('；')}。`,
      chain: (count, causes) => `有 ${digits(count)} 条利用链未能加载：${causes.join('；')}。`,
    },
    cause: (cause, count) => `${cause}（${digits(count)} 个）`,
    stopped: (cause) => `加载已停止，因为${cause}。`,
    stoppedAfter: (count) => `连续失败 ${count} 次，加载已停止。`,
    counts: (retrieved, withheld, notAsked) =>
      `已获取 ${digits(retrieved)} 个，${withheld > 0 ? `未附详情 ${digits(withheld)} 个，` : ''}未请求 ${digits(notAsked)} 个。`,
    limited: (seconds) =>
      `服务端正在限制请求频率，将在 ${seconds < 120 ? `${seconds} 秒` : `${Math.ceil(seconds / 60)} 分钟`}后继续加载。`,
    offline: '网络已断开，恢复后会继续加载。',
    goOn: '使用已加载的内容继续',
    save: '保存已加载的内容',
    enterCode: '输入提取码',
  },
  selection: {
    tick: (name) => `选择 ${name}`,
    tickGroup: (count, first) => `选择本组 ${digits(count)} 项，首项为 ${first}`,
    all: '全选',
    title: '所选漏洞',
    count: (count) => `已选 ${digits(count)} 个`,
    hidden: (count) => `（${digits(count)} 个被筛选隐藏）`,
    clear: '取消选择',
    markAs: '标记为',
    marked: (count, status) => `已将 ${digits(count)} 个漏洞标记为${status}。`,
    note: '备注',
    export: '导出所选',
    noteLabel: '为每个漏洞添加的备注。原有备注会保留。',
    addNote: '添加备注',
    noted: (count) => `已为 ${digits(count)} 个漏洞添加备注。`,
    copyLink: '复制链接',
    tooLong: (limit) =>
      `一个链接最多可包含 ${digits(limit)} 个漏洞。如需更多，请筛选列表后复制页面地址。`,
    linked: (count) => `所选的 ${digits(count)} 个`,
    notListed: (count) => `链接中有 ${digits(count)} 个漏洞不在此报告的列表中。`,
  },
};
