// Follows each method and each dangerous call through every commit, to learn which ones are the same a year on.
import { execFileSync } from 'node:child_process';
import { methodsIn } from './java.js';

const isSource = (file) => file.endsWith('.java') && !/(^|\/)(tests?|it)\//.test(file);
const itemsOf = (methods) => methods.flatMap((method) => [method, ...method.sinks]);

/** A commit's changed files, each with its hunks as `[old line, old count, new line, new count]`. */
function changesOf(git, from, to) {
  const names = git('diff', '-M40%', '-l0', '--name-status', from, to, '--', '*.java');
  const diff = git('diff', '-M40%', '-l0', '-w', '-U0', '--histogram', from, to, '--', '*.java');
  const hunks = new Map(
    diff
      .split(/^diff --git /m)
      .map((part) => [
        /^\+\+\+ b\/(.*?)\t?$/m.exec(part)?.[1],
        [...part.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((hunk) =>
          hunk.slice(1).map((number) => Number(number ?? 1)),
        ),
      ]),
  );
  return names
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'))
    .map(([status, was, is = was]) => ({
      was: status === 'A' ? null : was,
      is: status === 'D' ? null : is,
      hunks: hunks.get(is) ?? [],
    }));
}

/** A name for a line that is equal on both sides of a diff: its hunk, or else its distance from the last one. */
function spotOf(line, hunks, side) {
  const ranges = hunks.map((hunk) => hunk.slice(2 * side, 2 * side + 2));
  const ends = ranges.map(([start, count]) => start + Math.max(count, 1));
  const inside = ranges.findIndex(([start, count]) => line >= start && line < start + count);
  const last = ends.findLastIndex((end) => end <= line);
  return inside >= 0 ? `hunk ${inside}` : `${last}+${line - (ends[last] ?? 0)}`;
}

/** Within one commit, the surest first. Each pairs equally many items, in the order of their lines. */
const ties = [
  ({ change, name, text }) => [change, name, text],
  ({ change, spot, name }) => [change, spot, name],
  ({ change, spot }) => [change, spot],
  ({ change, name }) => [change, name],
  ({ name, text }) => [name, text],
  ({ change, text }) => [change, text],
  ({ text }) => [text],
];

function passOn(before, after) {
  for (const tie of ties) {
    const groups = new Map();
    for (const [side, items] of [before, after].entries())
      for (const item of items) {
        const key = JSON.stringify([item.kind, tie(item)]);
        groups.set(key, groups.get(key) ?? [[], []]);
        groups.get(key)[side].push(item);
      }
    for (const [olds, news] of groups.values())
      for (const [at, old] of olds.length === news.length ? olds.entries() : []) {
        news[at].serial = old.serial;
        before.delete(old);
        after.delete(news[at]);
      }
  }
}

/** The line of commits to HEAD with the most steps, and so the smallest. The first parents may be only releases. */
function longestLine(git) {
  const commits = new Map();
  const log = git('log', '--topo-order', '--reverse', '--format=%cs %H %P').split('\n');
  for (const [date, id, ...parents] of log.map((line) => line.trim().split(' '))) {
    const [parent] = parents.map((each) => commits.get(each)).sort((a, b) => b.steps - a.steps);
    commits.set(id, { id, date, parent, steps: (parent?.steps ?? 0) + 1 });
  }
  const line = [];
  for (let each = commits.get(git('rev-parse', 'HEAD')); each; each = each.parent) line.push(each);
  return line.reverse();
}

/** The project's methods on each of the dates. What is the same thing has the same `serial`. */
export function methodsOn(repository, dates) {
  const git = (...args) =>
    execFileSync('git', ['-C', repository, '-c', 'core.quotePath=false', ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    }).trimEnd();
  const files = new Map();
  let serial = 0;
  let at = git('hash-object', '-t', 'tree', '/dev/null');

  function advance(commit) {
    const changes = changesOf(git, at, commit);
    const [before, after] = [new Set(), new Set()];
    const note = (items, methods, change, side) => {
      for (const item of itemsOf(methods)) {
        const spot = spotOf(item.line, changes[change].hunks, side);
        items.add(Object.assign(item, { change, spot }));
      }
    };
    for (const [change, { was }] of changes.entries()) {
      note(before, files.get(was) ?? [], change, 0);
      files.delete(was);
    }
    for (const [change, { is }] of changes.entries()) {
      if (!is || !isSource(is)) continue;
      files.set(is, methodsIn(is, git('show', `${commit}:${is}`)));
      note(after, files.get(is), change, 1);
    }
    passOn(before, after);
    for (const item of after) item.serial = ++serial;
    at = commit;
  }

  const line = longestLine(git);
  return dates.map((date, index) => {
    const commits = line.splice(0, line.findLastIndex((commit) => commit.date < date) + 1);
    for (const { id } of index > 0 ? commits : commits.slice(-1)) advance(id);
    return { commit: at, methods: [...files.values()].flat() };
  });
}
