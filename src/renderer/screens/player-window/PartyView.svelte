<script lang="ts">
  import type { SeenHero } from '@shared/views/players/fight';
  import Face from '@renderer/ui/Face.svelte';
  import { t } from '@renderer/ui/language.svelte';
  import { playerWindowWords } from '@renderer/widgets/player-window/words';
  import HeroFigures from './HeroFigures.svelte';
  import Marks from './Marks.svelte';

  let { party }: { party: readonly SeenHero[] } = $props();
</script>

<ul class="plain" aria-label={t(playerWindowWords.party)}>
  {#each party as hero, index (index)}
    <li>
      <Face picture={hero.picture} emblem={hero.emblem} size="3.5em" />
      <h2 class="clamp">{hero.name}</h2>
      <HeroFigures {hero} named />
      <Marks marks={hero.marks} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
  }

  li {
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 0.2em;
    width: 11.5em;
    padding: 0.7em;
    border: 1px solid var(--line-strong);
    border-radius: 0.5em;
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.3em;
  }
</style>
