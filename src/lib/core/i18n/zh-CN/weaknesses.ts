import type { weaknesses as english } from '../en/weaknesses.ts';

export const weaknesses: typeof english = {
  area: 'weaknesses',
  consequence: (harm) => `这类漏洞可能让攻击者${harm}。`,
  generalFix: '通用修复建议',
  cheatSheet: 'OWASP 速查表',
  kinds: {
    commandInjection: {
      harm: '在你的服务器上执行命令',
      fix: '不要把输入交给 shell。改用库函数，或以经过校验的参数列表启动固定的程序。',
    },
    codeInjection: {
      harm: '在你的应用中执行自己的代码',
      fix: '不要把输入当作代码执行，也不要加载它指定的类。只让它从固定的列表中选择操作。',
    },
    deserialization: {
      harm: '通过构造的数据在你的服务器上执行代码',
      fix: '用只承载数据的格式（如普通 JSON）读取外部数据，或只允许预期的少数类型。',
    },
    templateInjection: {
      harm: '借助模板或表达式执行自己的代码',
      fix: '模板和表达式的文本应保持固定，输入只作为值传入。',
    },
    fileUpload: {
      harm: '向你的服务器上传有害文件，甚至执行它',
      fix: '只允许必需的文件类型，由程序自行命名，并存放在服务器不会执行的位置。',
    },
    memoryCorruption: {
      harm: '使你的程序崩溃，有时还能控制它',
      fix: '使用内存前检查长度和生命周期，优先使用自带检查的类型，并用内存检测工具测试。',
    },
    sqlInjection: {
      harm: '读取或修改你数据库中的数据',
      fix: '用绑定参数传入输入，不要拼接进 SQL 文本。表名、列名和排序方式应取自固定的列表。',
    },
    authentication: {
      harm: '无需证明身份就进入系统',
      fix: '在服务端统一要求所有请求先登录，并明确列出少数例外。',
    },
    fixedSecret: {
      harm: '使用写死在软件中的密码或密钥',
      fix: '该密钥应视为已泄露，请立即更换。新密钥从代码之外加载，且每个部署各不相同。',
    },
    signature: {
      harm: '伪造你的应用会信任的令牌或消息',
      fix: '使用内容前先验证签名，密钥和算法由你指定，不能由发送方决定。',
    },
    pathTraversal: {
      harm: '读取或覆盖你服务器上的文件',
      fix: '用程序自己的编号查找文件。如果必须由输入指定，先解析出完整路径，再确认它仍在允许的目录内。',
    },
    queryInjection: {
      harm: '篡改你的查询，从而读取数据或绕过检查',
      fix: '用库提供的参数或转义功能构造查询，并拒绝类型不符的输入。',
    },
    externalEntity: {
      harm: '通过构造的 XML 文档读取服务器文件或耗尽其内存',
      fix: '在每个 XML 解析器中禁用文档类型定义（DTD）和外部实体。',
    },
    authorization: {
      harm: '查看或执行其账号本无权限的内容和操作',
      fix: '对每个请求都在服务端检查当前用户能否对该记录执行该操作，默认拒绝。',
    },
    objectReference: {
      harm: '通过修改编号读取或修改其他用户的记录',
      fix: '只在当前用户有权访问的范围内查找记录，不要仅凭编号查找。',
    },
    serverRequestForgery: {
      harm: '借你的服务器访问不对外开放的系统',
      fix: '只访问固定列表中的主机，拒绝内网地址，并且不跟随重定向。',
    },
    massAssignment: {
      harm: '修改本不该由其设置的字段，例如自己的角色',
      fix: '只把明确列出的字段从请求复制到记录中。',
    },
    prototypePollution: {
      harm: '改变应用中所有对象的行为',
      fix: '把外部传入的键存入 Map 或无原型的对象，合并时拒绝 __proto__ 和 constructor。',
    },
    scripting: {
      harm: '在你的用户的浏览器中执行脚本，并冒充他们操作',
      fix: '按值在页面中的位置进行编码（模板引擎默认如此）。确需保留的 HTML 应先经过净化。',
    },
    session: {
      harm: '接管用户的会话',
      fix: '每次登录都生成新的会话编号，退出或超时后在服务端销毁会话。',
    },
    siteRequestForgery: {
      harm: '让已登录用户的浏览器在其不知情时执行操作',
      fix: '对所有会修改数据的请求启用框架的 CSRF 防护，并且不要在 GET 请求中修改数据。',
    },
    passwordStorage: {
      harm: '从你的数据副本中还原用户密码',
      fix: '密码只以加盐的慢哈希（如 Argon2id）形式保存。',
    },
    transport: {
      harm: '在传输途中读取或篡改你的通信内容',
      fix: '所有连接都使用 TLS，并保持证书和主机名校验开启。',
    },
    cryptography: {
      harm: '读取或伪造本应受保护的数据',
      fix: '改用维护良好的库所提供的现行算法和密钥长度，并重新保护已有数据。',
    },
    randomness: {
      harm: '猜出本应保密的令牌或密钥',
      fix: '用平台的密码学安全随机数生成器生成秘密值，每个至少 128 位。',
    },
    guessing: {
      harm: '猜出你的用户的密码',
      fix: '限制每个账号的尝试次数，拒绝常见密码，并提供双因素认证。',
    },
    exposure: {
      harm: '看到不该向其公开的信息',
      fix: '只返回调用方需要的字段，且只返回给有权查看的调用方。',
    },
    crossOrigin: {
      harm: '通过用户访问的其他网站读取该用户的数据',
      fix: '将来源与固定的列表精确比对，不要原样回显请求中的来源。',
    },
    exhaustion: {
      harm: '拖慢你的服务，或使其停止',
      fix: '限制单个请求可消耗的大小、时间和频率，并避免会大量回溯的正则表达式。',
    },
    openRedirect: {
      harm: '制作一个看似指向你的网站、实则跳往其网站的链接',
      fix: '只重定向到本站路径，或固定列表中的地址。',
    },
    clickjacking: {
      harm: '把你的页面藏在其页面中，诱骗用户点击',
      fix: '发送 Content-Security-Policy 响应头，用 frame-ancestors 指定谁可以内嵌该页面。',
    },
    errorDetails: {
      harm: '从错误信息中了解你的系统构造',
      fix: '只向用户显示概括的提示，详细信息留在服务端日志中。',
    },
    secretsInLogs: {
      harm: '从你的日志中获取密码或个人信息',
      fix: '不要把密钥和个人信息写入日志，已写入的密钥应予更换。',
    },
    logForging: {
      harm: '在你的日志中伪造记录',
      fix: '把输入作为经过编码的字段记录，使其中的换行无法生成新的日志条目。',
    },
  },
};
