import { cp, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { folderOf } from '../../tests/support/cli/command.ts';

const misuses = `
export const wrongView = <vulshare-viewer view="tile" />;
export const codeAsProp = <vulshare-viewer code="k7Qp" />;
export const wrongReason = (
  <vulshare-viewer onvulshare-code-required={({ detail }) => detail.reason === 'second'} />
);
`;

test('the manual’s React example fits the types as they are packaged, and misuses do not', async () => {
  const manual = await readFile(join(root, 'docs/embedding.md'), 'utf8');
  const [, example] = /```tsx\n(.*?)```/s.exec(manual);
  const portal = await folderOf({ 'example.tsx': example, 'misuses.tsx': misuses });
  const installed = join(portal, 'node_modules/vulshare-viewer');
  await cp(join(root, 'static'), join(installed, 'build'), { recursive: true });
  await cp(join(root, 'package.json'), join(installed, 'package.json'));
  await symlink(join(root, 'node_modules/@types'), join(portal, 'node_modules/@types'), 'junction');

  const program = ts.createProgram([join(portal, 'example.tsx'), join(portal, 'misuses.tsx')], {
    strict: true,
    types: [],
    skipDefaultLibCheck: true,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const faults = ts.getPreEmitDiagnostics(program).map(({ file, start }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    return `${file.fileName.split('/').at(-1)}:${line + 1}`;
  });
  expect(faults).toEqual(['misuses.tsx:2', 'misuses.tsx:3', 'misuses.tsx:5']);
});
