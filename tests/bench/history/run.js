// Prints how well the retest pairs findings in the real history of a Java project. It reads the code, and runs none of it.
// node tests/bench/history/run.js REPOSITORY FIRST_YEAR LAST_YEAR
//
// 1. It takes the project on 1 January of each year, and finds dangerous calls of eight kinds by pattern. Each becomes
//    a finding in the service's form, with a random id, for each request handler that reaches it.
// 2. The truth comes from git. Each call and each handler is followed through every commit, by the diff's renames and
//    hunks, and else by an equal name or text within that commit. A finding survives if both do. Where a rewrite loses
//    the trail, a pair counts as wrong even if a reader would agree with it.
// 3. "Paired" is the share of surviving findings that are "Still present" with their true successor. "Wrong" is the
//    share of all "Still present" pairs that are not true. Each figure sums all scans that far apart, quiet years too.
import { table } from '../report.js';
import { findingsIn } from './findings.js';
import { scored } from './score.js';
import { methodsOn } from './truth.js';

const [repository, first, last] = process.argv.slice(2);
if (!(Number(last) > Number(first))) {
  console.error('Give a git repository, a first year and a later year.');
  process.exit(2);
}
const dates = Array.from({ length: last - first + 1 }, (_, at) => `${Number(first) + at}-01-01`);
const scans = methodsOn(repository, dates).map(({ methods }) => findingsIn(methods));
const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function rowOf(years) {
  const results = scans.slice(years).map((later, at) => scored(scans[at], later));
  const sum = (name) => results.reduce((all, result) => all + result[name].length, 0);
  return [
    ...[years, sum('surviving'), percent(sum('right'), sum('surviving'))],
    percent(sum('wrong'), sum('pairs')),
    ...['sureWrong', 'calledGone', 'unclear', 'gone'].map(sum),
  ].map(String);
}

const names = ['Years apart', 'Surviving', 'Paired', 'Wrong pairs', 'Sure but wrong'];
const more = ['Surviving but called gone', 'Can’t tell', 'No longer reported'];
console.log(table([...names, ...more], [1, 2].filter((years) => years < scans.length).map(rowOf)));
