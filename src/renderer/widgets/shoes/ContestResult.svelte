<script lang="ts">
  import { shoesWords } from '@shared/features/shoes/words';
  import { loserOf, succeeds, totalShown } from '@shared/rules/shoes/rules';
  import type { ShoesContest } from '@shared/rules/shoes/schema';
  import { app } from '@renderer/state';
  import { Die, t } from '@renderer/ui';
  import SkillOffer from './SkillOffer.svelte';
  import { tableWords } from './words';

  let { contest }: { contest: ShoesContest } = $props();

  const won = $derived(succeeds(contest));
  const sum = $derived(totalShown(contest.acting.shown));
  const earner = $derived(app.campaign.actors[loserOf(contest)?.actor ?? '']);
</script>

{#snippet hand(shown: number[], total: number)}
  {#each shown as value, index (index)}<Die
      die={{ faces: 6 }}
      {value}
      tone={value === 6 ? 'accent' : 'neutral'}
    />{/each}
  {#if shown.length !== 1}<strong>{shown.length > 0 ? '= ' : ''}{total}</strong>{/if}
{/snippet}

<section class="card stack" aria-label={t(tableWords.result)} data-tone={won ? 'success' : 'danger'}>
  <div class="row tight wrap" role="status">
    {@render hand(contest.acting.shown, sum)}
    <span class="muted versus">{t(tableWords.versus)}</span>
    {@render hand(contest.against, contest.toBeat)}
    <span class="verdict toned push">{t(won ? shoesWords.success : shoesWords.failure)}</span>
  </div>
  {#if earner}
    <p class="muted small">
      {sum === contest.toBeat ? t(tableWords.tie) : ''}
      {t(shoesWords.earnsXp(earner.name))}
    </p>
  {/if}
  <SkillOffer {contest} side="acting" />
  <SkillOffer {contest} side="opposing" />
</section>

<style>
  section {
    border-color: var(--tone);
    background: var(--bg);
  }

  .versus {
    padding-inline: var(--space-1);
  }

  .verdict {
    font: 700 22px var(--font-title);
  }
</style>
