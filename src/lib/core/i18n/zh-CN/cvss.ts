import type { cvss as english } from '../en/cvss.ts';

const confidentiality = { N: '不会泄露数据', L: '部分数据会泄露', H: '全部数据或关键数据会泄露' };
const integrity = { N: '数据不会被篡改', L: '部分数据可被篡改', H: '全部数据或关键数据可被篡改' };
const availability = { N: '服务不受影响', L: '服务会变慢或间歇中断', H: '服务可被完全中断' };
const requirement = {
  L: '在此环境中受损影响较小',
  M: '在此环境中受损影响严重',
  H: '在此环境中受损是灾难性的',
};
const maturity = {
  name: '利用成熟度',
  U: '尚无已知的利用方法',
  P: '已有概念验证',
  F: '已有可用的利用代码',
  H: '可自动化利用，或无需利用代码',
};
const harm = '可能造成人身伤害';

export const cvss: typeof english = {
  area: 'cvss',
  modified: (name) => `${name}（此环境中）`,
  shared: {
    AV: {
      name: '攻击途径',
      N: '通过网络',
      A: '需处于同一局域网',
      L: '需在本机上操作',
      P: '需物理接触设备',
    },
    PR: { name: '所需权限', N: '无需账号', L: '需要普通账号', H: '需要管理员权限' },
    A: { name: '可用性', ...availability },
    RL: {
      name: '修复状态',
      O: '已有官方修复',
      T: '已有官方临时修复',
      W: '只有非官方的规避方法',
      U: '尚无修复方法',
    },
    RC: { name: '报告可信度', U: '已有报告，但未经证实', R: '较为可信，但未完全证实', C: '已证实' },
    CR: { name: '机密性要求', ...requirement },
    IR: { name: '完整性要求', ...requirement },
    AR: { name: '可用性要求', ...requirement },
  },
  two: {
    AC: { name: '访问复杂度', L: '无需特殊条件', M: '需满足一定条件', H: '需满足苛刻条件' },
    Au: { name: '身份认证', N: '无需登录', S: '攻击者需登录一次', M: '攻击者需多次登录' },
    C: { name: '机密性', ...confidentiality, H: '全部数据会泄露' },
    I: { name: '完整性', ...integrity, H: '全部数据可被篡改' },
    E: { ...maturity, name: '可利用性' },
    CDP: {
      name: '附带损害',
      N: '不会造成财产或收入损失',
      L: '可能造成轻微损失',
      LM: '可能造成中等损失',
      MH: '可能造成重大损失',
      H: '可能造成灾难性损失',
    },
    TD: {
      name: '目标分布',
      N: '此环境中没有系统受影响',
      L: '至多四分之一的系统受影响',
      M: '至多四分之三的系统受影响',
      H: '超过四分之三的系统受影响',
    },
  },
  three: {
    AC: { name: '攻击复杂度', L: '无需特殊条件', H: '取决于攻击者无法控制的条件' },
    UI: { name: '用户交互', N: '无需受害者操作', R: '需要受害者操作，例如打开链接' },
    S: { name: '影响范围', U: '影响限于存在漏洞的组件', C: '影响波及其他组件' },
    C: { name: '机密性', ...confidentiality },
    I: { name: '完整性', ...integrity },
    E: maturity,
  },
  four: {
    AC: { name: '攻击复杂度', L: '无需绕过防护机制', H: '需要绕过内置的防护机制' },
    AT: { name: '攻击前提', N: '在任何部署中均可利用', P: '需要特定的部署方式或时机' },
    UI: {
      name: '用户交互',
      N: '无需受害者操作',
      P: '受害者正常使用系统即可触发',
      A: '需要受害者执行特定操作',
    },
    VC: { name: '本系统的机密性', ...confidentiality },
    VI: { name: '本系统的完整性', ...integrity },
    VA: { name: '本系统的可用性', ...availability },
    SC: { name: '其他系统的机密性', ...confidentiality },
    SI: { name: '其他系统的完整性', ...integrity, S: harm },
    SA: { name: '其他系统的可用性', ...availability, S: harm },
    E: {
      name: '利用成熟度',
      U: '尚无已知的利用方法',
      P: '已有概念验证',
      A: '已出现攻击，或已有攻击工具',
    },
    S: { name: '人身安全', N: '至多造成轻微伤害', P: '可能造成人身伤害' },
    AU: { name: '可否自动化', N: '攻击无法完全自动化', Y: '攻击可以完全自动化' },
    R: { name: '恢复能力', A: '系统可自行恢复', U: '需要人工恢复', I: '系统无法恢复' },
    V: { name: '价值密度', D: '单次攻击获得的资源有限', C: '单次攻击可获得大量资源' },
    RE: {
      name: '响应成本',
      L: '响应所需工作量较小',
      M: '响应需要一定工作量',
      H: '响应需要大量工作或停机',
    },
    U: {
      name: '供应商给出的紧急程度',
      Clear: '仅供参考',
      Green: '不太紧急',
      Amber: '较为紧急',
      Red: '最为紧急',
    },
  },
};
