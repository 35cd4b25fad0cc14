<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { heroesOf } from '@shared/document/play/muster';
  import { app } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import { calling } from '@renderer/state/calling.svelte';
  import { callWords } from '@renderer/widgets/calls/words';
  import { playWords as words } from '../words';
  import HeroTile from './HeroTile.svelte';

  const characters = $derived(app.campaign.characters);
  const heroes = $derived(heroesOf(app.campaign).map((id) => characters[id]!));
</script>

{#if heroes.length > 0}
  <section class="row" aria-label={t(words.party)}>
    <ul class="plain grow scroll">
      {#each heroes as hero (hero.id)}<HeroTile {hero} />{/each}
    </ul>
    <Button
      size="large"
      icon={Dices}
      label={words.roll}
      tip={callWords.call}
      key="r"
      onclick={() => (calling.roll = { trait: 'notice', modifier: 0, consequence: '' })}
    />
  </section>
{/if}

<style>
  section {
    grid-area: party;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(148px, 1fr));
    gap: var(--space-1) var(--space-3);
    max-height: 34vh;
  }
</style>
