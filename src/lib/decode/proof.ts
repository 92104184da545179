import type { Comparison, Proof } from '../model/finding.ts';
import { asSent, indented } from './as-sent.ts';
import type { Node } from './node.ts';
import { names, pick, type Reading } from './reading.ts';
import { numberWithin, prose, text } from './values.ts';

const scriptNames = names(`
  pocScript poc pocCode proofOfConcept exploitScript exploitCode curlCommand poc.script poc.code`);
const outputNames = names('pocScriptOutput pocOutput pocResult exploitOutput poc.output');
const bodyNames = names('postData');
const headerNames = names('headers');
const reasoningNames = names('reasoning');
const pageNames = names('poc');
const similarityNames = names('similarity');
const thresholdNames = names('isAboveThreshold');

/** A string as it is, and anything else as the reply spelt it. */
function exact(node: Node): string | null {
  const { value } = node;
  if (value === null || value === '') return null;
  return node.take(typeof value === 'string' ? value : asSent(value));
}

/** For what is read rather than sent again. */
function laidOut(node: Node): string | null {
  const text = exact(node);
  return text !== null && typeof node.value === 'object' ? indented(text) : text;
}

function requestIn(node: Node): Proof['request'] {
  if (!node.isObject) return null;
  const request = {
    headers: pick([node], headerNames, laidOut),
    body: pick([node], bodyNames, exact),
  };
  return (request.headers ?? request.body) === null ? null : request;
}

function comparisonIn(node: Node): Comparison | null {
  const responses = node.isObject ? node.child('responses') : undefined;
  if (!responses?.isObject) return null;
  const statuses = node.child('statuscodes')?.children() ?? [];
  const bodies = responses.children();
  const parties = new Set([...bodies, ...statuses].map(({ key }) => key));
  if (parties.size === 0 || parties.size > 20) return null;
  const of = (nodes: Node[], who: string, read: typeof text): string | null => {
    const found = nodes.find(({ key }) => key === who);
    return found ? read(found) : null;
  };
  return {
    replies: [...parties].map((who) => ({
      who,
      status: of(statuses, who, text),
      body: of(bodies, who, laidOut),
    })),
    similarities: (node.child('similarities')?.children() ?? []).map((pair) => ({
      between: pair.key,
      similarity: pick([pair], similarityNames, numberWithin(0, 100)),
      aboveThreshold: pick([pair], thresholdNames, (flag) =>
        typeof flag.value === 'boolean' ? flag.take(flag.value) : null,
      ),
    })),
    reasoning: pick([node], reasoningNames, prose),
    page: pick([node], pageNames, prose),
  };
}

export function readProof(reading: Reading): Proof | null {
  const request = reading.field('finding.poc', scriptNames, requestIn);
  const comparison = reading.field('finding.pocOutput', outputNames, comparisonIn);
  const script = request ? null : reading.field('finding.poc', scriptNames, prose);
  const output = comparison ? null : reading.field('finding.pocOutput', outputNames, prose);
  return (request ?? comparison ?? script ?? output) === null
    ? null
    : { script, request, output, comparison };
}
