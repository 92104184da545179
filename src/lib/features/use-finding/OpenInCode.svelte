<!--
  Asks where the reader's code is, so that each file and line can link to it. The setting is stored in the browser for
  every report of the same project. Saving an empty location forgets it.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import type { Place } from '$lib/core/model/finding.ts';
  import { codeLink, codeRootOf, type CodeProblem } from '$lib/core/project/own-code.ts';
  import { withoutCredentials } from '$lib/core/project/pasted-input.ts';
  import CodeLink from '$lib/features/navigation/CodeLink.svelte';
  import AddressField from '$lib/ui/basics/AddressField.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import { untrack } from 'svelte';
  import SettingForm from './SettingForm.svelte';

  const { place }: { place: Place } = $props();
  const { project } = getShareContext();
  const t = $derived(messages(useFinding).code);
  let { location, branch, reportPrefix, ownPrefix } = $state(untrack(() => project.current));
  let problem = $state<CodeProblem>();
  const link = $derived(project.current.location && codeLink(place, project.current));

  function save(): void {
    location = withoutCredentials(location.trim());
    if (location === '') branch = reportPrefix = ownPrefix = '';
    const code = { location, branch, reportPrefix, ownPrefix };
    const root = location === '' ? undefined : codeRootOf(code);
    problem = typeof root === 'string' ? root : undefined;
    if (!problem) project.change(code);
  }
</script>

<SettingForm problem={problem && t.problems[problem]} {save}>
  <p class="muted">{t.locationHint}</p>
  <div class="tiles">
    <AddressField
      label={t.location}
      placeholder="https://github.com/owner/name"
      bind:value={location}
    />
    <AddressField label={t.branch} bind:value={branch} />
  </div>
  <Folded label={t.prefixes} startsOpen={reportPrefix + ownPrefix !== ''}>
    <div class="tiles">
      <AddressField label={t.reportPrefix} bind:value={reportPrefix} />
      <AddressField label={t.ownPrefix} bind:value={ownPrefix} />
    </div>
  </Folded>
</SettingForm>
<p class="muted" role="status">
  {#if link}
    {t.linked}
    <CodeLink {place}><code translate="no"><PathText text={link} /></code></CodeLink>
  {:else if project.current.location}
    {t.unlinkable}
  {/if}
</p>

<style>
  .tiles {
    --tile: max(14rem, 45%);
  }
</style>
