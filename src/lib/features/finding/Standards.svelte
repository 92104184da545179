<!-- The CWE chip. It expands to show where the finding's CWEs are in the OWASP Top 10 and the CWE Top 25. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { standards } from '$lib/core/i18n/en/standards.ts';
  import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
  import { cweAddress, cweText } from '$lib/core/model/finding.ts';
  import { owaspAddress, owaspOf, top25Address, top25Of } from '$lib/core/standards/standards.ts';
  import { cheatSheetAddress, weaknessOf } from '$lib/core/weakness/kinds.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';

  const { cwes }: { cwes: number[] } = $props();
  const t = $derived(messages(standards));
  const kind = $derived(weaknessOf(cwes));
  const lists = $derived([
    {
      name: t.owasp,
      href: owaspAddress,
      entries: owaspOf(cwes).map((id) => `${id} ${t.categories[id]}`),
    },
    {
      name: t.top25,
      href: top25Address,
      entries: top25Of(cwes).map(({ cwe, position }) => t.position(position, cwe)),
    },
  ]);
  let isOpen = $state(false);
</script>

<button class="chip screen-only" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <span class="visually-hidden">{t.title}</span>
  <span class="tag chevron">{cweText(cwes)}</span>
</button>
{#if isOpen || printing.now}
  <section class="card stack" data-section="standards" aria-label={t.title}>
    <p class="cluster links">
      {#each cwes as cwe (cwe)}<ExternalLink href={cweAddress(cwe)}>CWE-{cwe}</ExternalLink>{/each}
      {#if kind}
        <ExternalLink href={cheatSheetAddress(kind)}>
          {messages(weaknesses).cheatSheet}
        </ExternalLink>
      {/if}
    </p>
    <dl class="tiles">
      {#each lists as { name, href, entries } (href)}
        <div>
          <dt><ExternalLink {href}>{name}</ExternalLink></dt>
          {#each entries as entry (entry)}<dd>{entry}</dd>{:else}<dd>{t.notMapped}</dd>{/each}
        </div>
      {/each}
    </dl>
    <p class="muted">{t.derived} {t.owaspCredit} {t.top25Credit}</p>
  </section>
{/if}

<style>
  /* The button is tall enough to tap. Negative margins stop it from making the line taller than its tag does. */
  .chip {
    min-height: var(--control, 1.75rem);
    margin-block: calc((1.5rem - var(--control, 1.75rem)) / 2);
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
    cursor: pointer;
  }
  .tag {
    color: var(--accent);
  }
  section {
    order: 1;
    gap: 0.4rem;
    width: 100%;
    padding-block: 0.6rem;
  }
  .links {
    gap: 0 1rem;
  }
</style>
