import { asSent, indented } from '../../json/as-sent.ts';
import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { numberWithin, prose, text } from '../reader/values.ts';
import type { ComparedResponses, Proof } from '../../model/finding.ts';

const scriptNames = names(`
  pocScript poc pocCode proofOfConcept exploitScript exploitCode curlCommand poc.script poc.code`);
const outputNames = names('pocScriptOutput pocOutput pocResult exploitOutput poc.output');

/** A string as it is, and anything else as the reply spelt it. */
function exact(node: TrackedJson): string | null {
  const { value } = node;
  if (value === null || value === '') return null;
  return node.take(typeof value === 'string' ? value : asSent(value));
}

/** Like `exact`, but indents JSON. It suits a value that is only read, and not copied into a request. */
function laidOut(node: TrackedJson): string | null {
  const text = exact(node);
  return text !== null && typeof node.value === 'object' ? indented(text) : text;
}

function requestIn(node: TrackedJson): Proof['request'] {
  if (!node.isObject) return null;
  const request = {
    headers: pick([node], 'headers', laidOut),
    body: pick([node], 'postData', exact),
  };
  return (request.headers ?? request.body) === null ? null : request;
}

function comparisonIn(node: TrackedJson): ComparedResponses | null {
  const responses = node.isObject ? node.child('responses') : undefined;
  if (!responses?.isObject) return null;
  const statuses = node.child('statuscodes')?.children() ?? [];
  const bodies = responses.children();
  const parties = new Set([...bodies, ...statuses].map(({ key }) => key));
  if (parties.size === 0 || parties.size > 20) return null;
  const readFor = (nodes: TrackedJson[], who: string, read: typeof text): string | null => {
    const found = nodes.find(({ key }) => key === who);
    return found ? read(found) : null;
  };
  return {
    replies: [...parties].map((who) => ({
      who,
      status: readFor(statuses, who, text),
      body: readFor(bodies, who, laidOut),
    })),
    similarities: (node.child('similarities')?.children() ?? []).map((pair) => ({
      between: pair.key,
      similarity: pick([pair], 'similarity', numberWithin(0, 100)),
      aboveThreshold: pick([pair], 'isAboveThreshold', (flag) =>
        typeof flag.value === 'boolean' ? flag.take(flag.value) : null,
      ),
    })),
    reasoning: pick([node], 'reasoning', prose),
    page: pick([node], 'poc', prose),
  };
}

export function readProof(reader: FieldReader): Proof | null {
  const request = reader.field('finding.poc', scriptNames, requestIn);
  const comparison = reader.field('finding.pocOutput', outputNames, comparisonIn);
  const script = request ? null : reader.field('finding.poc', scriptNames, prose);
  const output = comparison ? null : reader.field('finding.pocOutput', outputNames, prose);
  return (request ?? comparison ?? script ?? output) === null
    ? null
    : { script, request, output, comparison };
}
