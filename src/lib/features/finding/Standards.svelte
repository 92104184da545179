<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { standards } from '$lib/core/i18n/en/standards.ts';
  import { owaspAddress, owaspOf, top25Address, top25Of } from '$lib/core/standards/standards.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';

  const { cwes }: { cwes: number[] } = $props();
  const t = $derived(messages(standards));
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
</script>

<dl class="tiles">
  {#each lists as { name, href, entries } (href)}
    <div>
      <dt class="muted"><ExternalLink {href}>{name}</ExternalLink></dt>
      {#each entries as entry (entry)}<dd>{entry}</dd>{:else}<dd>{t.notMapped}</dd>{/each}
    </div>
  {/each}
</dl>
<p class="muted">{t.derived} {t.owaspCredit} {t.top25Credit}</p>
