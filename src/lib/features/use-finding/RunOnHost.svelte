<!-- The PoC with the reader's own address in it, to copy. The viewer never runs it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import type { Finding, Proof } from '$lib/core/model/finding.ts';
  import { ownHostOf, type HostProblem } from '$lib/core/project/own-host.ts';
  import { rerunOf } from '$lib/core/proof/rerun.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { shortened } from '$lib/core/text/slices.ts';
  import AddressField from '$lib/ui/basics/AddressField.svelte';
  import { announce } from '$lib/ui/browser/attention.svelte.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import SettingForm from './SettingForm.svelte';

  const { proof, finding }: { proof: Proof; finding: Finding } = $props();
  const { project } = getShareContext();
  const t = $derived(messages(useFinding).run);
  const saved = $derived(project.current.host);
  let typed = $derived(saved);
  let problem = $state<HostProblem>();
  let chosen = $state<string>();

  const rerun = $derived.by(() => {
    const host = ownHostOf(saved);
    return 'address' in host ? rerunOf(proof, finding, host.address, chosen) : undefined;
  });

  function save(): void {
    const host = typed.trim() ? ownHostOf(typed) : { address: '' };
    problem = 'problem' in host ? host.problem : undefined;
    if (!('address' in host)) return;
    project.change({ host: (typed = host.address) });
    if (host.address) announce(t.readFirst);
  }
</script>

<SettingForm problem={problem && t.problems[problem]} {save}>
  <AddressField label={t.address} placeholder="http://localhost:8080" bind:value={typed} />
</SettingForm>
{#if rerun}
  {const { text, isGenerated, candidates, testHost, toReplace, altered, lacksHeaders } =
    $derived(rerun)}
  <p class="notice">{t.readFirst}</p>
  {#if !isGenerated && candidates.some((host) => host !== testHost)}
    <label class="stack muted">
      {t.testHost}
      <select
        class="field"
        value={testHost ?? ''}
        onchange={({ currentTarget }) => (chosen = currentTarget.value)}
      >
        {#if !testHost}<option value=""></option>{/if}
        {#each candidates as host (host)}<option>{host}</option>{/each}
      </select>
    </label>
  {/if}
  <p class="muted">
    {#if !isGenerated}{testHost ? t.replaced(testHost) : t.noHost}{/if}
    {#if toReplace.length > 0}{t.toReplace}{/if}
    {#if lacksHeaders}{t.lacksHeaders}{/if}
    {#if altered.length > 0}{visibleText(shortened(t.altered(altered), 500))}{/if}
  </p>
  <CodeBlock
    {text}
    label={isGenerated ? t.command : t.script}
    emphasis={{ look: 'replace', values: toReplace }}
    isUnfolded
  />
{/if}

<style>
  label {
    gap: 0.15rem;
  }
  select {
    color: var(--text);
    font-size: 1rem;
  }
</style>
