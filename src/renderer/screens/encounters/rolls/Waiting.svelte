<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Text } from '@shared/text/text';
  import { Button } from '@renderer/ui';

  /** The way back to a dialog that was closed with its question unanswered. */
  let { label, onclick }: { label: Text; onclick: () => void } = $props();
</script>

<div data-waiting><Button variant="primary" icon={Hourglass} {label} {onclick} /></div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: auto auto var(--space-4) 50%;
    translate: -50%;
    box-shadow: var(--shadow);
  }
</style>
