import { listing, trace } from './code.ts';
import { finding } from './finding.ts';
import { fix } from './fix.ts';

const images = listing(
  'services/media/importer.py',
  'import_image',
  18,
  `
@app.post("/api/media/import")
@login_required
def import_image():
    url = request.json["url"]
    address = url.strip()
    reply = requests.get(address, timeout=5)
    return {"status": reply.status_code, "id": store_if_image(reply.content)}`,
);

export const imageImportForgery = finding({
  vulId: 'v10',
  category: '服务端请求伪造',
  severity: 'medium',
  cweId: 'CWE-918',
  apiMethod: 'POST',
  apiPath: '/api/media/import',
  taskLang: 'python',
  description: `图片导入服务会请求用户提交的任意网址，其中包括仅限内网访问的主机。

接口不会返回非图片内容，但会返回状态码，足以让调用者判断哪些内部服务存在。`,
  ...trace({
    source: [images, 'request.json["url"]', '网址来自请求体。'],
    via: [[images, 'url.strip()']],
    sink: [images, 'requests.get(address, timeout=5)', '服务端直接请求该网址。'],
  }),
  pocScript: `curl -s https://shop.example/api/media/import -b customer-2087.cookies \\
  --json '{"url": "http://stock.internal.example/health"}'`,
  pocScriptOutput: '{"status":200,"id":null}',
  fixSuggestion: fix({
    principle: '服务端只应访问事先允许的主机。',
    fix_method: '通过只放行图片主机的出口代理发送请求，并禁止跟随重定向。',
    code_example: {
      before: 'reply = requests.get(address, timeout=5)',
      after:
        'reply = requests.get(\n    address, timeout=5, proxies=IMAGE_PROXY, allow_redirects=False\n)',
      explanation: '代理在建立连接时检查目标，因此不受网址写法的影响。',
    },
    confidence: 'medium',
  }),
  owningTeam: '媒体服务组',
  scanContext: { branch: 'main', environment: 'staging', egressFiltered: false },
});

export const signInRedirect = finding({
  vulId: 'v13',
  category: '开放重定向',
  severity: 'LOW',
  cweId: 'CWE-601',
  apiMethod: 'GET',
  apiPath: '/login/continue',
  location: 'src/main/java/example/shop/accounts/LoginController.java:57',
  verifyResult: 'UNVERIFIED',
  description:
    '登录完成后，页面会跳转到 `next` 参数指定的任意地址，可能被用于钓鱼。测试环境未启用该登录流程，因此尚未验证。',
  fixSuggestion: fix({
    principle: '只跳转到已知的站内页面。',
    fix_method: '用页面名称代替网址，在服务端查出对应路径；名称未知时返回首页。',
    confidence: 'medium',
  }),
});
