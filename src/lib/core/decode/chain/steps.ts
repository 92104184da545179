import { names, pick, type Names } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { orTextObject, listOf, matching, prose, text } from '../reader/values.ts';
import type { Step } from '../../model/chain.ts';

export const findingIdNames = names(
  'vulId vulnId findingId vulnerabilityId vul.vulId vul.id finding.vulId finding.id relatedVulId',
);
export const stepIdNames = names('id stepId nodeId key');
const descriptionNames = names('description desc detail details summary content text 描述');
const joinNames = names('join joinType operator gate logic requires needs type');
const numberNames = names(
  'stepNumber stepNo stepNum step number order seq sequence index stage phase 序号',
);
const nextNames = names('next nextStep nextSteps nextStepId nextStepIds leadsTo children');
const previousNames = names(`
  dependsOn depends dependencies previous prev previousStep previousSteps parents parent parentId
  after`);
const prerequisiteNames = names(
  'prerequisites prerequisite preconditions precondition requires needs 前置条件',
);

/** A step as its record gives it, before it is linked to the others. */
export interface GivenStep extends Omit<Step, 'id' | 'number'> {
  id: string | null;
  number: string | null;
  next: string[];
  previous: string[];
}

/** `2`, `"Step 2"` and `"#2"` are one number. A branch may be `2a` or `2.1`. */
export function stepNumber(given: string): string | null {
  return (
    /^(?:step[\s_-]*|#|第|步骤)?0*(\d{1,9}(?:\.\d+|[a-z])?)步?\.?$/i.exec(given.trim())?.[1] ?? null
  );
}

/** A UUID or a hash. A step that is only such a text is a finding's id, and any other text is a description. */
const bareId = /^[\da-f][\da-f-]{31,}$/i;

/** Reads a reference to another step: a text, or an object that holds the step's id or number. */
export function reference(node: TrackedJson): string | null {
  return node.isObject
    ? pick([node], [...stepIdNames, ...numberNames, ...findingIdNames], text)
    : text(node);
}

function needsOf(join: string | undefined): Step['needs'] {
  if (!join) return null;
  return /^(and|all)$/i.test(join) ? 'all' : 'any';
}

export function stepIn(node: TrackedJson): GivenStep {
  const scopes = node.isObject
    ? [node, ...node.children().filter(({ key }) => key === 'data')]
    : [];
  const all = (known: Names): string[] =>
    known.flatMap((name) => pick(scopes, [name], listOf(reference)) ?? []);
  const findingId = node.isObject ? pick(scopes, findingIdNames, text) : matching(bareId)(node);
  const title = pick(scopes, 'title name label action category stepName 标题', orTextObject(text));
  const join =
    pick(scopes, joinNames, matching(/^(and|all|or|any)$/i)) ?? title?.match(/^(AND|OR)$/)?.[0];
  return node.take({
    id: pick(scopes, stepIdNames, text),
    number: pick(scopes, numberNames, (child) => {
      const number = stepNumber(text(child.peek()) ?? '');
      return number && child.take(number);
    }),
    title,
    description: node.isObject || findingId ? pick(scopes, descriptionNames, prose) : text(node),
    findingId,
    needs: needsOf(join),
    next: all(nextNames),
    previous: all(previousNames),
    prerequisites: all(prerequisiteNames),
    other: node.leftovers(),
  });
}
