import type { Chain, Link, LooseLink } from '../../model/chain.ts';
import { isObject, leavesOf, type Json, type JsonObject } from '../../json/json.ts';
import { stepNumber, type GivenStep } from './steps.ts';

/** The step that a text names, under one way of naming steps. */
type Naming = (given: string) => number | undefined;

/** A name that two steps bear names neither. */
function namingBy(keys: (string | null)[], plain: (given: string) => string | null): Naming {
  const indexes = new Map<string | null, number | undefined>();
  keys.forEach((key, index) => {
    const name = key && plain(key);
    if (name) indexes.set(name, indexes.has(name) ? undefined : index);
  });
  return (given) => indexes.get(plain(given));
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

/**
 * One naming that fits every link is believed. Failing that, a name counts only where the namings
 * that know it agree, so that no link is ever made to the wrong step.
 */
function namingFor(steps: GivenStep[], namings: Naming[], links: LooseLink[]): Naming {
  const ends = links.flatMap(({ from, to }) => [from, to]).filter((end) => typeof end === 'string');
  const fits = (naming: Naming): boolean => ends.every((end) => naming(end) !== undefined);
  const isSound = (naming: Naming): boolean => {
    const at = (end: string | number): unknown => (typeof end === 'string' ? naming(end) : end);
    return fits(naming) && links.every(({ from, to }) => at(from) !== at(to));
  };
  // Steps with no name of their own may be counted from 0 or from 1.
  const isCounted = steps.every(({ id, number }) => (id ?? number) === null);
  const [counted, rival] = (isCounted && ends.length > 0 ? [0, 1] : [])
    .map((first) =>
      namingBy(
        steps.map((_, index) => String(index + first)),
        stepNumber,
      ),
    )
    .filter(isSound);
  const agreed: Naming = (given) => {
    const found = new Set(namings.flatMap((naming) => naming(given) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  };
  const whole = namings.find(fits) ?? (rival ? undefined : counted);
  return (given) => whole?.(given) ?? agreed(given);
}

/** `s9` or `7` is meant for a step. "A user account" is something that the attacker needs. */
const looksLikeReference = (given: string): boolean =>
  stepNumber(given) !== null || /^[a-z_-]*\d+$|^[\da-f-]{16,}$/i.test(given);

/** Words by which a step says that it is one way among several, or that it follows a certain other. */
const isAside = /^\W*(alternative|optional|or\b|或者|可选|备选)|\((optional|alternative)\)/i;
const namesStep = /\bsteps?\s*#?\d|第\s*[\d一二三四五]+\s*步|步骤\s*\d/i;

/** Whether what is left over could say how the steps connect, in a way that was not read. */
function mayHideLinks(steps: GivenStep[], namings: Naming[], left: JsonObject): boolean {
  // A title may turn up anywhere, and is no sign of a link.
  const untitled = namings.slice(0, -1);
  const stepsNamed = (value: Json): Set<number> =>
    new Set(leavesOf(value).flatMap((leaf) => untitled.flatMap((each) => each(`${leaf}`) ?? [])));
  const inField = (key: string, value: Json, index: number): boolean => {
    if (/optional|alternat|parallel|branch|fallback/i.test(key))
      return leavesOf(value).some(Boolean);
    if (/^(is_?)?(required|mandatory)$/i.test(key)) return value === false;
    if (isObject(value)) return Object.entries(value).some((each) => inField(...each, index));
    if (/condition|when|requir/i.test(key) && namesStep.test(`${value}`)) return true;
    // A lone number under any other key is more likely a score or a line.
    const isPointer = Array.isArray(value) || /step|node|id$|from|input|follow/i.test(key);
    return (isPointer || !Number(value)) && [...stepsNamed(value)].some((at) => at !== index);
  };
  const inStep = (
    { title, description, prerequisites, other }: GivenStep,
    index: number,
  ): boolean =>
    [title, description].some((text) => isAside.test(text?.slice(0, 200) ?? '')) ||
    prerequisites.some((text) => namesStep.test(text)) ||
    inField('', other, index);
  const isLinkList = ([key, value]: [string, Json]): boolean => {
    if (typeof value !== 'object' || value === null) return false;
    if (/edge|transition|connection|adjacen|depend/i.test(key)) return leavesOf(value).length > 0;
    return Array.isArray(value) && value.some((item) => stepsNamed(item).size > 1);
  };
  return steps.some(inStep) || Object.entries(left).some(isLinkList);
}

export type Linking = Pick<Chain, 'links' | 'linksAreAssumed' | 'looseLinks' | 'doubt'>;

/**
 * Links the steps as the record says, and says what leaves their routes in doubt.
 * `isList`: they were given one after another, not as the nodes of a graph.
 */
export function linked(
  given: GivenStep[],
  edges: LooseLink[],
  isList: boolean,
  left: JsonObject,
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
    const [from = ends.from, to = ends.to] = [ends.from, ends.to].map((end) =>
      typeof end === 'string' ? naming(end) : end,
    );
    if (typeof from === 'number' && typeof to === 'number') links.push({ from, to, label });
    else looseLinks.push({ from, to, label });
  }

  const result = { steps, links, linksAreAssumed: false, looseLinks };
  if (looseLinks.length > 0) return { ...result, doubt: 'unresolved' };
  if (steps.length < 2) return { ...result, doubt: null };
  if (mayHideLinks(steps, namings, left)) return { ...result, doubt: 'unread' };
  if (links.length > 0) {
    const joined = new Set(links.flatMap(({ from, to }) => (from === to ? [] : [from, to])));
    return { ...result, doubt: joined.size < steps.length ? 'stray' : null };
  }
  // Two steps of one number, or `2a` and `2b`, may be alternatives.
  const stages = new Set(steps.map(({ number }, index) => parseInt(number ?? `-${index + 1}`)));
  if (!isList || stages.size < steps.length) return { ...result, doubt: 'unlinked' };
  const sequence = steps.slice(1).map((_, from) => ({ from, to: from + 1, label: null }));
  return { ...result, links: sequence, linksAreAssumed: true, doubt: null };
}
