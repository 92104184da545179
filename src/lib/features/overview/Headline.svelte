<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { plan } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { figuresText } from '$lib/core/plan/wording.ts';

  const { visit } = getShareContext();
  const t = $derived({ plan: messages(plan), terms: messages(terms) });
  const figures = $derived(visit.report?.figures.listed);
</script>

<h2>{figures ? figuresText(figures, t) : t.terms.findingCount(visit.rows.length)}</h2>
{#if figures?.places?.count && figures.unplaced > 0}
  <p class="muted">{t.plan.unplaced(figures.unplaced)}</p>
{/if}
