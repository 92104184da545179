import type { useFinding as english } from '../en/use-finding.ts';

export const useFinding: typeof english = {
  area: 'useFinding',
  panels: { run: '在我的主机上运行', code: '在我的代码中打开', advisory: '起草安全公告' },
  copyTicket: '复制为工单',
  copyTask: '复制给编程助手',
  copiedInPart: '已复制，但不含详情',
  save: '保存',
  kept: '只保存在此浏览器中，用于此项目。清空后保存即可删除。',
  notKept: '此浏览器的存储被禁用或已满，因此该设置只在报告打开期间有效。',
  run: {
    address: '你自己的测试环境地址',
    problems: {
      notAnAddress: '这不是网址。请输入类似 http://localhost:8080 的地址。',
      hasMore: '请只输入地址，不要带用户名、密码或查询参数。',
    },
    readFirst:
      '请先通读：这是他人编写的攻击，可能修改或删除数据。只在你自己的主机上运行。运行失败不能证明漏洞已修复。本页面不会发送任何请求。',
    testHost: '测试主机（推测）',
    replaced: (host) => `已用你的地址替换 ${host}。`,
    noHost: '无法确定哪个是测试主机，因此脚本未作改动。运行前请先填入你的地址。',
    toReplace: '高亮的内容可能是会话、端口或其他主机，请换成你自己的。',
    altered: (names) => `以下请求头无法原样通过 HTTP 发送，已转义或略去：${names.join('、')}。`,
    lacksHeaders: '无法读取请求头，请参照下方的验证内容自行添加。',
    script: '用于你的主机的脚本',
    command: '用于 bash 或 zsh 的命令，不适用于 cmd 或 PowerShell',
  },
  code: {
    location: '仓库或文件夹',
    locationHint: 'GitHub、GitLab 或 Gitee 上的地址，或供 VS Code 打开的文件夹完整路径。',
    branch: '分支',
    prefixes: '如果路径对不上',
    reportPrefix: '从每个路径开头去掉',
    ownPrefix: '换成',
    problems: {
      notALocation: '这不是仓库或文件夹。请输入类似 https://gitee.com/owner/name 的地址。',
      notFullPath: '请输入文件夹的完整路径，例如 /home/me/app 或 C:\\code\\app。',
      unknownHost:
        '无法确定这是 GitHub、GitLab 还是 Gitee。如果是自建的实例，请粘贴某个分支页面的地址；如果是文件夹，请输入完整路径。',
      needsBranch: '请同时填写分支。',
    },
    unlinkable: '此漏洞的路径无法对应到你的代码，因此没有链接。',
    linked: '每个文件和行号现在都是链接：',
  },
  advisory: {
    label: '安全公告草稿',
    hint: '按 GitHub 表单的顺序排列。请填写方括号中的内容。其中不含 PoC、编号或链接。',
  },
};
