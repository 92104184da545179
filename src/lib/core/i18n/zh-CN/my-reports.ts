import type { myReports as english } from '../en/my-reports.ts';
import { digits } from '../formats.ts';

const units = { day: '天', hour: '小时', minute: '分钟' };

export const myReports: typeof english = {
  area: 'myReports',
  title: '我的报告',
  onlyHere: '此列表仅保存在此浏览器中，不含提取码。',
  others: '其他报告',
  reportOf: (day) => `${day}的报告`,
  protected: '需要提取码的报告',
  unnamed: '报告',
  lastUsed: (day) => `最近使用：${day}`,
  damaged: '已存储的信息无法读取。打开此报告即可重新记录。',
  expires: (day) => `${day}过期`,
  expiresIn: (count, unit) => `${digits(count)} ${units[unit]}后过期`,
  gone: { expired: '已过期', 'not-found': '未找到' },
  keptCopy: '本机副本',
  damagedCopy: '已损坏的副本',
  forget: '清除',
  forgetAll: '全部清除',
  added: (count) => `${digits(count)} 份报告已列入“我的报告”。请选择一份打开。`,
  unstored: '浏览器存储已被禁用或已满，关闭此标签页后，你打开的报告不会留在此列表中。',
  copiesUnreadable: '浏览器中存放本机副本的存储已被禁用或已损坏，因此无法在此显示或删除副本。',
};
