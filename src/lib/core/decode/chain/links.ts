// Works out which step of a chain leads to which. A link may name a step by its id, number, finding or title. Where
// the links are uncertain the chain gets a `doubt`, since a wrong link would name the wrong fix.
import type { Chain, Link, LooseLink } from '../../model/chain.ts';
import { isObject, leavesOf, type Json, type JsonObject } from '../../json/json.ts';
import { stepNumber, type GivenStep } from './steps.ts';

/** One way of naming steps, such as by id. It gives the index of the step that a text names. */
type Naming = (given: string) => number | undefined;

/** The step at one end of a link. An end that is a number is an index already. */
const indexOf = (end: string | number, naming: Naming): number | undefined =>
  typeof end === 'string' ? naming(end) : end;

/**
 * `keys` has each step's name, and `normalise` gives the form to compare. A name that two steps share names neither.
 */
function namingBy(keys: (string | null)[], normalise: (given: string) => string | null): Naming {
  const indexes = new Map<string | null, number | undefined>();
  keys.forEach((key, index) => {
    const name = key && normalise(key);
    if (name) indexes.set(name, indexes.has(name) ? undefined : index);
  });
  return (given) => indexes.get(normalise(given));
}

/** How a record may name its steps, the most usual first. */
function namingsOf(steps: GivenStep[]): Naming[] {
  const by = (key: 'id' | 'number' | 'findingId' | 'title'): (string | null)[] =>
    steps.map((step) => step[key]);
  return [
    namingBy(by('id'), String),
    namingBy(by('number'), stepNumber),
    namingBy(by('findingId'), String),
    namingBy(by('title'), (given) => given.trim().toLowerCase()),
  ];
}

/** Steps with no id or number may be named by position, from 0 or from 1. Exactly one of the two must fit. */
function namingByPosition(steps: GivenStep[], links: LooseLink[]): Naming | undefined {
  if (steps.some(({ id, number }) => (id ?? number) !== null)) return undefined;
  const fitsEveryLink = (naming: Naming): boolean =>
    links.every((link) => {
      const [from, to] = [indexOf(link.from, naming), indexOf(link.to, naming)];
      return from !== undefined && to !== undefined && from !== to;
    });
  const countingFrom = (first: number): Naming => {
    const positions = steps.map((_, index) => String(index + first));
    return namingBy(positions, stepNumber);
  };
  const fitting = [countingFrom(0), countingFrom(1)].filter(fitsEveryLink);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/**
 * Picks the naming that resolves every link. If there is none, a name counts only where all the namings that know it
 * agree, so that no link is ever made to the wrong step.
 */
function namingFor(steps: GivenStep[], namings: Naming[], links: LooseLink[]): Naming {
  const ends = links.flatMap(({ from, to }) => [from, to]).filter((end) => typeof end === 'string');
  const resolvesAll = (naming: Naming): boolean => ends.every((end) => naming(end) !== undefined);
  const agreed: Naming = (given) => {
    const found = new Set(namings.flatMap((naming) => naming(given) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  };
  const best = namings.find(resolvesAll) ?? namingByPosition(steps, links);
  return (given) => best?.(given) ?? agreed(given);
}

/** Tells a prerequisite that refers to a step, such as `s9` or `7`, from one such as "A user account". */
const looksLikeReference = (given: string): boolean =>
  stepNumber(given) !== null || /^[a-z_-]*\d+$|^[\da-f-]{16,}$/i.test(given);

/** Words by which a step says that it is optional, or one way among several. */
const optionalWords = /^\W*(alternative|optional|or\b|或者|可选|备选)|\((optional|alternative)\)/i;
/** A mention of another step in prose, such as "after step 2". */
const stepMention = /\bsteps?\s*#?\d|第\s*[\d一二三四五]+\s*步|步骤\s*\d/i;

/** Whether the leftovers, or a step's wording, could say how the steps connect in a way that was not read. */
function mayHideLinks(steps: GivenStep[], namings: Naming[], leftovers: JsonObject): boolean {
  // The last naming, by title, is left out: a title may turn up anywhere, and is no sign of a link.
  const untitled = namings.slice(0, -1);
  const stepsNamed = (value: Json): Set<number> =>
    new Set(leavesOf(value).flatMap((leaf) => untitled.flatMap((each) => each(`${leaf}`) ?? [])));
  const inField = (key: string, value: Json, index: number): boolean => {
    if (/optional|alternat|parallel|branch|fallback/i.test(key))
      return leavesOf(value).some(Boolean);
    if (/^(is_?)?(required|mandatory)$/i.test(key)) return value === false;
    if (isObject(value)) return Object.entries(value).some((each) => inField(...each, index));
    if (/condition|when|requir/i.test(key) && stepMention.test(`${value}`)) return true;
    // A lone number under any other key is more likely a score or a line.
    const isPointer = Array.isArray(value) || /step|node|id$|from|input|follow/i.test(key);
    return (isPointer || !Number(value)) && [...stepsNamed(value)].some((at) => at !== index);
  };
  const inStep = (
    { title, description, prerequisites, other }: GivenStep,
    index: number,
  ): boolean =>
    [title, description].some((text) => optionalWords.test(text?.slice(0, 200) ?? '')) ||
    prerequisites.some((text) => stepMention.test(text)) ||
    inField('', other, index);
  const isLinkList = ([key, value]: [string, Json]): boolean => {
    if (typeof value !== 'object' || value === null) return false;
    if (/edge|transition|connection|adjacen|depend/i.test(key)) return leavesOf(value).length > 0;
    return Array.isArray(value) && value.some((item) => stepsNamed(item).size > 1);
  };
  return steps.some(inStep) || Object.entries(leftovers).some(isLinkList);
}

export type Linking = Pick<Chain, 'links' | 'linksAreAssumed' | 'looseLinks' | 'doubt'>;

/**
 * Links the steps as the record says, and says what leaves their routes in doubt.
 * `isList`: they were given one after another, not as the nodes of a graph.
 */
export function linkSteps(
  given: GivenStep[],
  edges: LooseLink[],
  isList: boolean,
  leftovers: JsonObject,
): Linking & { steps: GivenStep[] } {
  const namings = namingsOf(given);
  const stated = [...edges];
  const steps = given.map((step, index) => {
    const isStep = (text: string): boolean =>
      looksLikeReference(text) || namings.some((naming) => (naming(text) ?? index) !== index);
    for (const from of [...step.previous, ...step.prerequisites.filter(isStep)])
      stated.push({ from, to: index, label: null });
    for (const to of step.next) stated.push({ from: index, to, label: null });
    return { ...step, prerequisites: step.prerequisites.filter((text) => !isStep(text)) };
  });

  const naming = namingFor(steps, namings, stated);
  const links: Link[] = [];
  const looseLinks: LooseLink[] = [];
  for (const { label, ...ends } of stated) {
    const from = indexOf(ends.from, naming) ?? ends.from;
    const to = indexOf(ends.to, naming) ?? ends.to;
    if (typeof from === 'number' && typeof to === 'number') links.push({ from, to, label });
    else looseLinks.push({ from, to, label });
  }

  const result = { steps, links, linksAreAssumed: false, looseLinks };
  if (looseLinks.length > 0) return { ...result, doubt: 'unresolved' };
  if (steps.length < 2) return { ...result, doubt: null };
  if (mayHideLinks(steps, namings, leftovers)) return { ...result, doubt: 'unread' };
  if (links.length > 0) {
    const joined = new Set(links.flatMap(({ from, to }) => (from === to ? [] : [from, to])));
    return { ...result, doubt: joined.size < steps.length ? 'stray' : null };
  }
  // With no links, a list's steps are assumed to follow one another. But two steps with one number, or `2a` and `2b`,
  // may be alternatives. A step with no number gets a negative one, which is unique.
  const stages = new Set(steps.map(({ number }, index) => parseInt(number ?? `-${index + 1}`)));
  if (!isList || stages.size < steps.length) return { ...result, doubt: 'unlinked' };
  const sequence = steps.slice(1).map((_, from) => ({ from, to: from + 1, label: null }));
  return { ...result, links: sequence, linksAreAssumed: true, doubt: null };
}
