<script lang="ts">
  import { fighterFrom } from '@shared/document/play/fighters';
  import { fightOf } from '@shared/document/play/view';
  import type { Character } from '@shared/document/schema';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { mostWounds } from '@shared/rules/combat/fighter';
  import { fullPool, pointsOf, poolOf } from '@shared/rules/combat/pools';
  import { fatigueNames } from '@shared/rules/combat/words/combat';
  import { sheetTerms } from '@shared/rules/content/words';
  import { exposuresIn } from '@shared/rules/situations/hazards/exposure';
  import { uiWords } from '@shared/text/common';
  import { app, peek, run } from '@renderer/state';
  import { Chip, Face, Pips, t } from '@renderer/ui';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import { playWords as words } from '../words';

  let { hero }: { hero: Character } = $props();

  const { id, name, condition } = $derived(hero);
  const fighter = $derived(fighterFrom(app.campaign, hero, null, null));
  const pool = $derived(poolOf(fighter));
  const points = $derived(pointsOf(fighter));
  const who = $derived({ encounter: fightOf(app.campaign, id), fighters: [id] });
  const hazards = $derived(exposuresIn(condition.effects).map((exposure) => exposure.id));
</script>

<li class="row top" aria-label={name}>
  <Face picture={hero.picture} emblem={emblemOf(hero)} size={36} />
  <div class="grow">
    <button type="button" class="name title truncate" onclick={() => peek({ kind: 'character', id })}>
      {name || t(uiWords.unnamed)}
    </button>
    <div class="row wrap figures">
      <Pips
        size="small"
        kind="wound"
        label={words.of(sheetTerms.wounds, name)}
        value={condition.wounds}
        max={mostWounds(fighter.sheet)}
        onchange={(wounds) => run('fighter.edit', { ...who, change: { wounds } })}
      />
      <Pips
        size="small"
        kind={pool === 'karma' ? 'karma' : 'benny'}
        label={words.of(sheetTerms[pool], name)}
        value={points}
        max={fullPool(fighter)}
        onchange={(wanted) => run('fighter.award', { ...who, points: wanted - points })}
      />
    </div>
    <div class="row tight wrap">
      <StatusChip status={condition.status} />
      {#if condition.shaken}<Chip tone="warning" label={sheetTerms.shaken} />{/if}
      {#if condition.fatigue > 0}<Chip tone="warning" label={fatigueNames[condition.fatigue]!} />{/if}
      {#each condition.effects as effect (effect.id)}
        <Chip tone={hazards.includes(effect.id) ? 'info' : 'magic'} label={effect.name} />
      {/each}
    </div>
  </div>
</li>

<style>
  .name {
    display: block;
    max-width: 100%;
    font-size: var(--title-sm);
    line-height: 1.2;
    outline-offset: -2px;

    &:hover {
      color: var(--accent);
    }
  }

  .figures {
    row-gap: 0;
  }
</style>
