<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { app, freshSeed, run } from '@renderer/state';
  import { Button, language } from '@renderer/ui';
  import { gettingWords as words } from './getting-words';

  /** Shows only for a note that a kaer's room opens: on that map, or else on any. */
  let { note, map: wanted }: { note: string; map?: string } = $props();

  const maps = $derived(app.campaign.maps);
  const [found] = $derived(
    Object.values(maps)
      .filter(({ id }) => id === (wanted ?? id))
      .flatMap((map) =>
        map.pins.flatMap((pin) =>
          pin.room && pin.opens === note ? [{ map, pin: { ...pin, room: pin.room } }] : [],
        ),
      ),
  );

  async function reroll(): Promise<void> {
    const { roomReroll } = await import('@shared/features/world/kaer-keeping');
    if (found)
      await run('kaer.reroll', roomReroll(app.campaign, found.map, found.pin, freshSeed(), language()));
  }
</script>

{#if found}<Button iconOnly icon={Dices} label={words.rerollRoom} onclick={reroll} />{/if}
