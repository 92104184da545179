import Slugger from 'github-slugger';
import { marked } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseFragment } from 'parse5';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { parseConfig } from '../src/lib/core/config/parse.ts';
import { command } from '../tests/support/cli/command.ts';
import { root } from './shell.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name));

const manual = filesIn('docs', /\.md$/);
const pages = ['README.md', 'CHANGELOG.md', ...manual, ...filesIn('tests', /\.md$/)];

const descendants = (node) => [node, ...(node.childNodes ?? []).flatMap(descendants)];
const nodesOf = (page) => descendants(parseFragment(marked.parse(read(page))));
const attribute = (node, name) => node.attrs?.find((each) => each.name === name)?.value;
const textOf = (node) =>
  descendants(node)
    .map(({ value }) => value)
    .join('');

function anchorsOf(page) {
  const slugger = new Slugger();
  const headings = nodesOf(page).filter(({ nodeName }) => /^h\d$/.test(nodeName));
  return headings.map((heading) => slugger.slug(textOf(heading)));
}

/** The links and pictures of a page that lead into the repository. */
function linksOf(page) {
  return nodesOf(page)
    .flatMap((node) => attribute(node, 'href') ?? attribute(node, 'src') ?? [])
    .filter((address) => !URL.canParse(address))
    .map((address) => {
      const [path, anchor] = address.split('#');
      return { page, path: path ? join(dirname(page), path) : page, anchor };
    });
}

const links = pages.flatMap(linksOf);
const codeIn = (page) => nodesOf(page).filter(({ nodeName }) => nodeName === 'code');
const allCode = pages.flatMap(codeIn).map(textOf).join('\n');

describe('links', () => {
  test('each leads to a file, and to a heading that it has', () => {
    const works = ({ path, anchor }) =>
      existsSync(join(root, path)) && (anchor === undefined || anchorsOf(path).includes(anchor));
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !works(link))).toEqual([]);
  });

  test('the README leads to every page, and every picture is shown', () => {
    const fromReadme = linksOf('README.md').map(({ path }) => path);
    expect(fromReadme).toEqual(expect.arrayContaining(manual));
    const pictures = filesIn('docs', /\.png$/);
    expect(links.map(({ path }) => path)).toEqual(expect.arrayContaining(pictures));
  });

  test('the pages that the source names exist', () => {
    const named = filesIn('src', /(\.ts|\.svelte)$/).flatMap(
      (file) => read(file).match(/(?<![\w/])docs\/[\w-]+\.md/g) ?? [],
    );
    expect(manual).toEqual(expect.arrayContaining([...new Set(named)]));
  });

  test('the files and folders that the architecture names exist', () => {
    const folders = ['.', 'src/lib', 'src/lib/core'];
    const paths = codeIn('docs/architecture.md')
      .map(textOf)
      .filter((text) => /^[\w-]+\/[\w/.*-]+$/.test(text))
      .map((path) => path.replace('*', 'en'));
    expect(paths.length).toBeGreaterThan(20);
    const exists = (path) => folders.some((folder) => existsSync(join(root, folder, path)));
    expect(paths.filter((path) => !exists(path))).toEqual([]);
  });
});

describe('examples', () => {
  // Every block of JSON is a config file. So is a key with its value in a sentence, such as `"autoLoad": 0`.
  const configs = pages.flatMap((page) =>
    codeIn(page).flatMap((node) => {
      const text = textOf(node);
      if (attribute(node, 'class') === 'language-json') return [[page, text]];
      return /^"\w+": /.test(text) ? [[page, `{ ${text} }`]] : [];
    }),
  );

  test.each(configs)('a config in %s is valid: %j', (_, text) => {
    const { problems, given } = parseConfig(new TextEncoder().encode(text));
    expect(problems).toBeUndefined();
    expect(Object.keys(given).sort()).toEqual(Object.keys(JSON.parse(text)).sort());
  });

  test('each npm script exists, and the package has the version that is named', () => {
    const scripts = [...allCode.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
    expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining([...new Set(scripts)]));
    expect(new Set(allCode.match(/vulshare-viewer-[\d.]+tgz/g))).toEqual(
      new Set([`vulshare-viewer-${manifest.version}.tgz`]),
    );
  });

  test.each([...allCode.matchAll(/npx vulshare-viewer (\w+)(.*)/g)].map((match) => [...match]))(
    'the flags of `%s` exist',
    async (_, name, rest) => {
      const { stdout } = await command([name, '--help']);
      expect(stdout).toContain(`Usage: vulshare-viewer ${name}`);
      expect(stdout.split(/\s/)).toEqual(expect.arrayContaining(rest.match(/--[\w-]+/g) ?? []));
    },
  );
});
