<script lang="ts" module>
  /** A `spell` is one of the rulebook; the other kinds are things of the campaign. */
  export interface Printable {
    kind: 'character' | 'treasure' | 'session' | 'encounter' | 'note' | 'map' | 'actor' | 'spell';
    id: string | readonly string[];
  }
</script>

<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { ComponentProps } from 'svelte';
  import { printMenuWords } from '@shared/bridge/print-words';
  import { Popover, type Words } from '@renderer/ui';
  import PrintChoices from './PrintChoices.svelte';

  interface Props extends Omit<ComponentProps<typeof Popover>, 'label' | 'children'> {
    of: Printable;
    label?: Words;
  }

  let { of, ...button }: Props = $props();
</script>

<Popover iconOnly icon={Printer} width={330} label={printMenuWords.print} key="mod+p" {...button}>
  {#snippet children(close)}<PrintChoices kind={of.kind} ids={[of.id].flat()} ondone={close} />{/snippet}
</Popover>
