// "Run it on my host": makes a finding's proof of concept (PoC) ready to run against the reader's own test copy.
import type { Heading, Proof } from '../model/finding.ts';
import { withoutHost } from '../text/paths.ts';
import { labelledValuesIn } from '../secrets/labelled-values.ts';
import { randomValuesIn } from '../secrets/random-values.ts';
import { mergeRanges } from '../secrets/ranges.ts';
import { curlCommand, type Command } from './curl.ts';
import { addressBefore, otherHostsIn, testHostsIn, withOwnHost } from './hosts.ts';

/** A PoC, made ready for the reader's own host. */
export interface Rerun extends Command {
  /** The text is a curl command made from a recorded request, and not the assessment's own script. */
  isGenerated: boolean;
  /** The hosts that the PoC may have been run against. */
  candidates: string[];
  /** The candidate that was replaced, if any was. */
  testHost: string | undefined;
  /** What the reader may have to replace too: sessions, passwords and other hosts. */
  toReplace: string[];
}

/** A script can always be rerun. A recorded request also needs the finding's endpoint. */
export const canRerun = (proof: Proof | null, { url }: Heading): proof is Proof =>
  Boolean(proof?.script ?? (proof?.request && url));

/** The endpoint's path and query. It always starts with a slash, so that appending it can't change the host. */
const pathOf = (url: string): string =>
  `/${withoutHost(url.replace(/^\w+:\/\/[^/?#]*$/, '')).replace(/^\//, '')}`;

function secretsIn(text: string): string[] {
  const spans = mergeRanges([...randomValuesIn(text), ...labelledValuesIn(text)]);
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** `address` comes from `ownHostOf`. `chosen` is the candidate that the reader picked as the test host, if any. */
export function rerunOf(proof: Proof, heading: Heading, address: string, chosen?: string): Rerun {
  const { script, request } = proof;
  const { candidates, likeliest } = testHostsIn(script ?? request?.headers ?? '', heading);
  const testHost = candidates.find((each) => each === chosen) ?? likeliest;
  const rehosted = (text: string): string =>
    testHost ? withOwnHost(text, testHost, address) : text;
  const path = pathOf(heading.url ?? '');
  const command =
    script === null
      ? curlCommand({
          method: heading.method,
          url: addressBefore(path, address) + path,
          headers: rehosted(request?.headers ?? ''),
          body: rehosted(request?.body ?? ''),
        })
      : { text: rehosted(script), altered: [], lacksHeaders: false };
  const isReplaced = script === null || command.text !== script || address === testHost;
  return {
    ...command,
    isGenerated: script === null,
    candidates,
    testHost: isReplaced ? testHost : undefined,
    toReplace: [
      ...secretsIn(command.text).filter((value) => !address.includes(value)),
      ...otherHostsIn(command.text, address, candidates),
    ],
  };
}
