import type { Heading, Proof } from '../model/finding.ts';
import { withoutHost } from '../text/paths.ts';
import { labelledValuesIn } from '../secrets/labelled-values.ts';
import { randomValuesIn } from '../secrets/random-values.ts';
import { merged } from '../secrets/spans.ts';
import { curlCommand, type Command } from './curl.ts';
import { addressBefore, otherHostsIn, testHostsIn, withOwnHost } from './hosts.ts';

/** A PoC, made ready for the reader's own host. */
export interface Rerun extends Command {
  /** It was made from a recorded request, and is not the assessment's own script. */
  isGenerated: boolean;
  /** The hosts that may have been the one tested, and the one that was replaced. */
  candidates: string[];
  testHost: string | undefined;
  /** What the reader may have to replace too: sessions, passwords and other hosts. */
  toReplace: string[];
}

/** A recorded request is of use only with its endpoint. */
export const canRerun = (proof: Proof | null, { url }: Heading): proof is Proof =>
  Boolean(proof?.script ?? (proof?.request && url));

/** The endpoint's path and query. Its first slash keeps it from naming another host. */
const pathOf = (url: string): string =>
  `/${withoutHost(url.replace(/^\w+:\/\/[^/?#]*$/, '')).replace(/^\//, '')}`;

function secretsIn(text: string): string[] {
  const spans = merged([...randomValuesIn(text), ...labelledValuesIn(text)]);
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** `address` comes from `ownHostOf`. `chosen` is the reader's word on which host was tested. */
export function rerunOf(proof: Proof, heading: Heading, address: string, chosen?: string): Rerun {
  const { script, request } = proof;
  const { candidates, likeliest } = testHostsIn(script ?? request?.headers ?? '', heading);
  const testHost = candidates.find((each) => each === chosen) ?? likeliest;
  const moved = (text: string): string => (testHost ? withOwnHost(text, testHost, address) : text);
  const path = pathOf(heading.url ?? '');
  const command =
    script === null
      ? curlCommand({
          method: heading.method,
          url: addressBefore(path, address) + path,
          headers: moved(request?.headers ?? ''),
          body: moved(request?.body ?? ''),
        })
      : { text: moved(script), altered: [], lacksHeaders: false };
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
