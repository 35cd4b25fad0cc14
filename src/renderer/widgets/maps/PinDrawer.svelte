<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import type { Pin } from '@shared/rules/map/schema';
  import { uiWords } from '@shared/text/common';
  import { app, openRef, run } from '@renderer/state';
  import { appWords } from '@renderer/state/words';
  import { Button, Drawer, Section, TextField } from '@renderer/ui';
  import { MarkdownField, MarkdownView, ThingPicker } from '@renderer/widgets/journal';
  import { startFight } from '@renderer/widgets/sessions/actions';
  import RerollRoom from './RerollRoom.svelte';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import { mapWords, pinWords as words } from './words';

  let { map, pin, onclose }: { map: string; pin: Pin; onclose: () => unknown } = $props();

  // Fixed, so that text sent as the drawer closes goes to the pin for which it was typed.
  const ref = untrack(() => ({ map, pin: pin.id }));
  const note = $derived(app.campaign.notes[pin.opens ?? '']);
  const encounter = $derived(app.campaign.encounters[pin.opens ?? '']);
  const edit = (change: Partial<Pin>): unknown => run('map.editPin', { ...ref, change });
</script>

<Drawer title={mapWords.pin(pin.label)} width={420} {onclose}>
  {#snippet actions()}
    <Button
      iconOnly
      icon={Trash}
      label={uiWords.delete}
      onclick={() => run('map.erase', { map, pins: [pin.id] })}
    />
  {/snippet}
  <MarkdownField label={words.text} rows={3} value={pin.text} oncommit={(text) => edit({ text })} />
  {#if note}
    <Section card title={note.name}>
      {#snippet actions()}
        <RerollRoom note={note.id} {map} />
        <ShowButton iconOnly showing={{ kind: 'note', id: note.id }} />
        <Button
          iconOnly
          icon={Maximize}
          label={appWords.openInFull}
          onclick={() => openRef({ kind: 'note', id: note.id })}
        />
      {/snippet}
      <MarkdownView source={note.body} />
    </Section>
  {:else if encounter}
    <Section card title={encounter.name}>
      {#snippet actions()}
        <Button
          size="small"
          variant="primary"
          icon={Play}
          label={words.fight}
          onclick={() => startFight(encounter.id)}
        />
        <Button
          iconOnly
          icon={Maximize}
          label={appWords.openInFull}
          onclick={() => openRef({ kind: 'encounter', id: encounter.id })}
        />
      {/snippet}
      <ul>
        {#each encounter.roster as { id, character, profile, count } (id)}
          <li>
            {(profile ?? app.campaign.characters[character ?? ''])?.name}{count > 1 ? ` ×${count}` : ''}
          </li>
        {/each}
      </ul>
      <MarkdownView source={encounter.notes} />
    </Section>
  {/if}
  <div class="grid two">
    <TextField label={words.label} value={pin.label} oncommit={(label) => edit({ label })} />
    <ThingPicker
      label={words.opens}
      kinds={['note', 'encounter']}
      none={words.nothing}
      value={pin.opens}
      onpick={(opens) => edit({ opens })}
    />
  </div>
</Drawer>
