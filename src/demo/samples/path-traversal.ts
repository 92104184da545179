import { javaListing, trace } from './code.ts';
import { finding } from './finding.ts';
import { cwe, fix } from './fix.ts';

const invoices = javaListing(
  'billing/InvoiceController.java',
  'download',
  29,
  `
@GetMapping("/api/invoices/download")
public byte[] download(@RequestParam String file, @AuthenticationPrincipal Account me)
        throws IOException {
    Path folder = invoiceRoot.resolve(me.handle());
    Path target = folder.resolve(file);
    return Files.readAllBytes(target);
}`,
);

export const invoiceTraversal = finding({
  vulId: 'v7',
  category: '路径穿越',
  severity: 'High',
  cweId: 'CWE-22',
  cvssScore: 7.1,
  cvssVector: 'CVSS:4.0/AV:N/AC:L/AT:N/PR:L/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N',
  apiMethod: 'GET',
  apiPath: '/api/invoices/download',
  description: `发票下载接口把 \`file\` 参数直接拼接到当前用户的目录之后，没有检查最终路径。任何已登录的用户都能借助 \`../\` 读取其他客户的发票，以及服务进程有权访问的其他文件。

**修复建议：**使用 \`Path.normalize()\` 规范化路径，并确认结果仍位于该用户的目录之内。`,
  ...trace({
    source: [invoices, '@RequestParam String file', '文件名来自查询参数。'],
    via: [[invoices, 'folder.resolve(file)']],
    sink: [invoices, 'Files.readAllBytes(target)', '未经校验的路径被用于读取文件。'],
  }),
  pocScript: `curl -sG https://shop.example/api/invoices/download -b customer-2087.cookies \\
  --data-urlencode 'file=../customer-1041/inv-7c41e9.pdf' | file -b -`,
  pocScriptOutput: 'PDF document, version 1.7, 1 page(s)',
  fixSuggestion: fix({
    principle: '先得到最终路径，再判断它是否位于允许的目录之内。',
    fix_method: '1. 规范化拼接后的路径。\n2. 路径不在用户目录之内时返回 404。',
    code_example: {
      before: 'Path target = folder.resolve(file);',
      after:
        'Path target = folder.resolve(file).normalize();\nif (!target.startsWith(folder)) throw new NotFound();',
      explanation: '规范化会消去“..”，因此相对路径和绝对路径都无法越出用户目录。',
    },
    alternatives: [
      {
        title: '按发票编号下载',
        description: '接口只接收发票编号，由服务端校验归属后查出文件位置。',
        use_case: '适用于可以同时修改前端的情况。',
      },
    ],
    temp_mitigation: [
      {
        title: '在网关限制文件名',
        description: '只放行由字母、数字和连字符组成、以 .pdf 结尾的文件名。',
        urgency: 'high',
      },
    ],
    references: [cwe(22, '该缺陷的定义与常见示例。')],
    confidence: 'high',
  }),
});
