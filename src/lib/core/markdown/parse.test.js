import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bounds } from './budget.ts';
import { parseMarkdown } from './parse.ts';

const paragraph = (...children) => ({ type: 'paragraph', children });
const strong = (...children) => ({ type: 'strong', children });
const em = (...children) => ({ type: 'em', children });
const plain = (text) => ({ type: 'plain', text });
const code = (text, language = null) => ({ type: 'code', text, language });
const link = (href, words = href, image = false) => ({
  type: 'link',
  href,
  title: null,
  image,
  children: [words],
});
const lineBreak = { type: 'break' };

function* nodesOf(value) {
  if (value?.type) yield value;
  if (typeof value === 'object')
    for (const inner of Object.values(value ?? {})) yield* nodesOf(inner);
}

// A busy machine must not reach the deadline.
beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.restoreAllMocks());

describe('payloads', () => {
  it.each([
    'The <script> tag and List<User> reach /u/<id>. END',
    '<img src=x onerror="a(*b*)"> <!-- c --> <?php d ?>',
    '<script>alert`1`</script>',
  ])('keeps every character of %s', (text) => {
    expect(parseMarkdown(text)).toEqual([paragraph(text)]);
  });

  it('reads the markdown after raw HTML', () => {
    expect(parseMarkdown('<script>\n**a**\n\n# b')).toEqual([
      paragraph('<script>', lineBreak, strong('a')),
      { type: 'heading', depth: 1, children: ['b'] },
    ]);
  });

  it.each([
    '__init__.py and "".__class__.__mro__[1] and __proto__',
    'SELECT * FROM a WHERE b = c * 2',
    'SELECT a.*, b.*, COUNT(*), COUNT(*) FROM a',
    "'/**/UNION/**/SELECT/*!50000x*/1 LIKE '_a_'",
    'C:\\temp\\*.log ..\\..\\etc \\\\host\\share\\_x_',
    '&lt;b&gt; &#60; &#x3c; &amp;',
    '*.log, **/*.js, src/**/*.ts, **/node_modules/**, /api/** and */*',
    '(cn=*admin*) *)(uid=*))(|(uid=*',
    'f(*args, **kwargs) 2*3*4 2**8**2 单价*数量*折扣',
    '~/a~ and ~b~ and PROGRA~1',
    'sk_****abcd**** user_id_ ?host=`id`',
    '* * * * * root curl x',
    '007. Bond',
  ])('shows %s as written', (text) => {
    expect(parseMarkdown(text)).toEqual([paragraph(text)]);
  });

  it('keeps single newlines, indentation, a last backslash and an SQL comment', () => {
    expect(parseMarkdown('curl \\\n  -X\r\n  POST\n--')).toEqual([
      paragraph('curl \\', lineBreak, '  -X', lineBreak, '  POST', lineBreak, '--'),
    ]);
  });

  it.each([
    ['**修复建议：**使用参数化查询', [strong('修复建议：'), '使用参数化查询']],
    [
      '请用**PreparedStatement**防止SQL**注入**。',
      ['请用', strong('PreparedStatement'), '防止SQL', strong('注入'), '。'],
    ],
    ['**COUNT(*) in __init__.py**: *all*', [strong('COUNT(*) in __init__.py'), ': ', em('all')]],
    [
      '**/api/users**, **read**/**write**',
      [strong('/api/users'), ', ', strong('read'), '/', strong('write')],
    ],
    ['**Sink:** 调用`exec`', [strong('Sink:'), ' 调用', { type: 'code', text: 'exec' }]],
    ['**Sink**(s) and **"quoted"**', [strong('Sink'), '(s) and ', strong('"quoted"')]],
  ])('reads the emphasis of %s', (text, children) => {
    expect(parseMarkdown(text)).toEqual([paragraph(...children)]);
  });

  it('keeps the characters that the lexer takes for white space', () => {
    expect(parseMarkdown('# \ufeffa\rb\u2028c\f')[0].children).toEqual(['\ufeffa\rb\u2028c\f']);
  });
});

describe('blocks', () => {
  it.each([
    ['```py\na\n\n\tb\n```', 'a\n\n\tb'],
    ['1. x\n   ```py\n   a\n\n   \tb\n   ```', 'a\n\n\tb'],
    ['- x\n\t```py\n\ta\n\n\t\tb\n\t```', 'a\n\n\tb'],
    ['> - ```py\n>   a\n>\n>   \tb\n>   ```', 'a\n\n\tb'],
    ['```py\r\na\r\n\r\n\tb\r\n```\r\n', 'a\r\n\r\n\tb'],
    ['````py\n```\n\tb\n\n````', '```\n\tb\n'],
  ])('keeps the exact lines of %j', (text, lines) => {
    const blocks = [...nodesOf(parseMarkdown(text))].filter(({ type }) => type === 'code');
    expect(blocks).toEqual([code(lines, 'py')]);
  });

  it('keeps the words after a fence', () => {
    expect(parseMarkdown('```sh as root\nid\n```')).toEqual([
      plain('sh as root'),
      code('id', 'sh'),
    ]);
  });

  it('keeps cells past the header’s count in the last one', () => {
    expect(parseMarkdown('|a|b|\n|-|-:|\n|1\\|2|x || y|\n|3|')).toEqual([
      {
        type: 'table',
        align: [null, 'right'],
        header: [['a'], ['b']],
        rows: [
          [['1|2'], ['x || y']],
          [['3'], []],
        ],
      },
    ]);
  });

  it('keeps a list’s numbers, unless they are all 1', () => {
    const starts = (text) => parseMarkdown(text).map(({ start }) => start);
    expect(starts('403. a\n404. b\n500. c')).toEqual([403, 500]);
    expect(starts('1. a\n1. b')).toEqual([1]);
  });
});

describe('links', () => {
  const png = 'data:image/png;base64,iVBORw0KGgo';

  it.each([
    '[a](javascript:alert(1))',
    '[a](JaVaScRiPt&#58;x "t")',
    '<javascript:alert(1)>',
    '[a](data:text/html,x)',
    '![a](data:image/svg+xml;base64,PHN2Zz4=)',
    '![a](data:image/png;base64,PHN2Zz4=)',
    `[a](${png})`,
    '![a](//a.example/x.png)',
    'handlers[name](**args)',
    '[](https://a.example/)',
    '[https://bank.example](https://evil.example)',
    'https://bank.example@evil.example/',
    'ftp://a.example/x',
  ])('shows %s as its source', (text) => {
    expect(parseMarkdown(text)).toEqual([paragraph(text)]);
  });

  it('makes an image on another host a link', () => {
    const href = 'https://a.example/x.png';
    expect(parseMarkdown(`![a](${href})![](${href})`)).toEqual([
      paragraph(link(href, 'a', true), link(href, href, true)),
    ]);
  });

  it('shows an embedded image, however large', () => {
    const src = png + 'A'.repeat(2 * bounds.text);
    expect(parseMarkdown(`![a](${src})`)).toEqual([
      paragraph({ type: 'image', src, alt: 'a', title: null }),
    ]);
  });

  it.each([
    ['见', '，然后'],
    ['<p title=x src="', '"'],
    ['(', ').'],
  ])('ends a bare address in %s…%s', (before, after) => {
    const href = 'https://a.example/a_b_?c=1&d=2';
    expect(parseMarkdown(before + href + after)).toEqual([paragraph(before, link(href), after)]);
  });

  it('keeps a definition unless it became a link', () => {
    expect(parseMarkdown('[A] [b]\n\n[a]: https://a.example/\n[b]: /etc\n[ERROR]: denied')).toEqual(
      [
        paragraph(link('https://a.example/', 'A'), ' [b]'),
        plain('[b]: /etc'),
        plain('[ERROR]: denied'),
      ],
    );
  });
});

describe('bounds', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value
      ? (value.type ? 1 : 0) + Math.max(0, ...Object.values(value).map(depthOf))
      : 0;
  const countX = (text) => text.split('X').length - 1;

  it.each([
    [
      'a traceback',
      'File "/a/__init__.py", line 1, in <module>\n    f(*args)\n'.repeat(2000) + 'END',
    ],
    ['one long line', 'f(*args, **kwargs) '.repeat(5000) + 'END'],
    ['a line of marks', '[a](b *c '.repeat(2000) + 'END'],
    ['a wide table', `${'|a'.repeat(400)}|\n${'|-'.repeat(400)}|${'\na'.repeat(400)}`],
  ])('shows %s as plain text, and still reads what is round it', (_, text) => {
    expect(parseMarkdown(`**a**\n\n${text}\n\n**b**`)).toEqual([
      paragraph(strong('a')),
      plain(text),
      paragraph(strong('b')),
    ]);
  });

  it.each([
    ['lists on one line', `${'- '.repeat(1000)}X`],
    ['indented lists', Array.from({ length: 900 }, (_, at) => `${'  '.repeat(at)}- X`).join('\n')],
    ['quotes', `${'>'.repeat(1000)}X`],
    ['emphasis', `${'*X **X '.repeat(100)}X${'** X*'.repeat(100)}`],
    ['paragraphs', '*X*\n\n'.repeat(30_000)],
    ['items', '- X\n'.repeat(30_000)],
    ['tables', `|X|X|\n|-|-|\n${'|X|X|\n'.repeat(400)}\n`.repeat(30)],
  ])('keeps the tree of many %s small, and loses nothing', (_, text) => {
    const blocks = parseMarkdown(text);
    expect(depthOf(blocks)).toBeLessThanOrEqual(bounds.depth + 3);
    expect([...nodesOf(blocks)].length).toBeLessThanOrEqual(bounds.nodes);
    expect(countX(JSON.stringify(blocks))).toBe(countX(text));
  });

  it('reads a long fenced block and a long list', () => {
    const lines = 'f(*args)\n'.repeat(20_000) + 'END';
    const blocks = parseMarkdown(`Run:\n\`\`\`\n${lines}\n\`\`\`\n${'- item\n'.repeat(1000)}`);
    expect(blocks).toMatchObject([paragraph('Run:'), code(lines), { items: { length: 1000 } }]);
  });

  it('keeps the text as it is once the deadline has passed', () => {
    vi.spyOn(performance, 'now')
      .mockReturnValueOnce(0)
      .mockReturnValue(bounds.milliseconds + 1);
    expect(parseMarkdown('# a\n\n*b*')).toEqual([plain('# a\n\n*b*')]);
  });

  it('keeps a text that is too long, or that uses every stand-in', () => {
    const braille = String.fromCharCode(...Array.from({ length: 256 }, (_, at) => 0x2800 + at));
    for (const text of ['# a\n'.repeat(bounds.text), `# ${braille}`])
      expect(parseMarkdown(text)).toEqual([plain(text)]);
  });
});
