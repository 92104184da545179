<!-- A line-by-line diff of two texts. "Copy" gives the later text. -->
<script lang="ts">
  import CodeBlock from './CodeBlock.svelte';
  import { differenceOf } from './line-difference.ts';

  interface Props {
    before: string;
    after: string;
    label: string;
    language?: string | null;
  }
  const { before, after, label, language }: Props = $props();
  const lines = $derived(differenceOf(before, after));
  const signs = { added: '+', removed: '−' };
</script>

<CodeBlock
  text={lines.map(({ text }) => text).join('\n')}
  gutter={lines.map(({ role }) => role && signs[role])}
  roles={lines.map(({ role }) => role)}
  copied={after}
  {label}
  {language}
/>
