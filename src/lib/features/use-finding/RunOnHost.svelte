<!-- Shows the PoC with the reader's own host in place of the test host, for copying. The viewer never runs it. -->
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
  import { announce } from '$lib/ui/browser/accessibility.svelte.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import SettingForm from './SettingForm.svelte';

  const { proof, finding }: { proof: Proof; finding: Finding } = $props();
  const { project } = getShareContext();
  const t = $derived(messages(useFinding).run);
  const storedHost = $derived(project.current.host);
  let typed = $derived(storedHost);
  let problem = $state<HostProblem>();
  /** The host that the reader picked as the one to replace, where the script names several. */
  let chosenTestHost = $state<string>();

  const rerun = $derived.by(() => {
    const host = ownHostOf(storedHost);
    return 'address' in host ? rerunOf(proof, finding, host.address, chosenTestHost) : undefined;
  });

  function save(): void {
    const host = typed.trim() ? ownHostOf(typed) : { address: '' };
    problem = 'problem' in host ? host.problem : undefined;
    if (!('address' in host)) return;
    typed = host.address;
    project.change({ host: host.address });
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
        onchange={({ currentTarget }) => (chosenTestHost = currentTarget.value)}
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
