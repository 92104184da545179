import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
import { problems } from '$lib/core/i18n/en/problems.ts';
import type { Failure } from '$lib/core/problems/failure.ts';
import { limits } from '$lib/core/problems/limits.ts';

const minuteMs = 60_000;

export interface Wording {
  title: string;
  advice: string;
}

/** The title and advice to show for a failure. */
export function describeFailure(failure: Failure, about: 'share' | 'finding' | 'chain'): Wording {
  const t = messages(problems);
  switch (failure.kind) {
    case 'not-found':
      return failure.guessed
        ? { ...t.notFound[about], advice: t.guesses.notFound }
        : t.notFound[about];
    case 'expired':
      return failure.guessed ? t.guesses.gone : t.kinds.expired;
    case 'service-error':
      // A web page with a status below 500 came from something in front of the service, such as a firewall. A gateway's
      // 502 page does mean that the service is in trouble.
      return failure.page && failure.said.status < 500 ? t.outsider : t.kinds['service-error'];
    case 'not-saved':
      return about === 'share' ? t.copyClosed : t.notInCopy;
    case 'bad-id':
      return about === 'share' ? t.kinds['bad-id'] : t.unaskable;
    case 'unreadable':
      return { title: t.unreadable, advice: `${t.causes[failure.cause]} ${t.unreadableAdvice}` };
    case 'too-large':
      return { title: t.tooLarge, advice: t.limits[failure.limit](limits[failure.limit]) };
    case 'rate-limited': {
      const at = failure.retryAt;
      // The time is shown in whole minutes, so it is rounded up.
      const time =
        at === null ? null : formatDate({ given: '', at: Math.ceil(at / minuteMs) * minuteMs });
      return { title: t.rateLimited, advice: t.tryAfter(time) };
    }
    default:
      return t.kinds[failure.kind];
  }
}
