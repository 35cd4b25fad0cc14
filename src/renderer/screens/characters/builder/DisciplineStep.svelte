<script lang="ts">
  import type { Character } from '@shared/document/schema';
  import { allMet, prerequisitesOf } from '@shared/rules/character/conditions';
  import { isMagician } from '@shared/rules/character/holdings';
  import type { Ledger } from '@shared/rules/character/ledger-schema';
  import type { Sheet } from '@shared/rules/character/sheet';
  import { sheetTerms } from '@shared/rules/content/words';
  import { run } from '@renderer/state';
  import { Button, Section, t } from '@renderer/ui';
  import SpellEditor from '@renderer/widgets/characters/edit/SpellEditor.svelte';
  import TakenEditor from '@renderer/widgets/characters/edit/TakenEditor.svelte';
  import { byName } from '@renderer/widgets/characters/options';
  import { generatorWords } from '@renderer/widgets/characters/words';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import { builderWords as words } from '../words';
  import Features from './Features.svelte';
  import Needs from './Needs.svelte';
  import OptionCard from './OptionCard.svelte';
  import type { Shopping } from './shopping';

  let { shop, character, sheet }: { shop: Shopping; character: Character; sheet: Sheet } = $props();

  const { id, ledger, rulebook, account } = $derived(shop);
  const discipline = $derived(rulebook.disciplines.get(ledger.discipline ?? ''));
  const swap = $derived(ledger.swap ? [ledger.swap] : []);
  const choose = (change: Partial<Ledger>): unknown => run('character.ledger', { id, change });
  let chosen: HTMLElement;

  /** What the choice gives, and asks for next, is above the cards. */
  async function take(discipline: string): Promise<void> {
    await choose({ discipline });
    chosen.scrollIntoView({ block: 'nearest' });
  }

  const meet = (): unknown => run('character.qualify', { id, circle: shop.circle });
</script>

<div class="chosen stack" bind:this={chosen}>
  {#if discipline}
    <Section title={discipline.name}>
      {#snippet actions()}
        {#if !allMet(prerequisitesOf(account, discipline.requires))}<Button
            size="small"
            label={words.meet}
            onclick={meet}
          />{/if}
      {/snippet}
      <Features features={discipline.features} />
      <p class="row wrap">
        <span class="eyebrow">{t(sheetTerms.talents)}</span>
        {#each discipline.talents as talent (talent)}<RuleTerm id="talents/{talent}" />{/each}
      </p>
    </Section>
  {:else}
    <Section title={sheetTerms.discipline}><p class="muted">{t(words.chooseDiscipline)}</p></Section>
  {/if}
</div>

{#if isMagician(account.held) || character.spells.length > 0}<SpellEditor
    {character}
    {sheet}
    {rulebook}
  />{/if}
<Section title={words.disciplines}>
  <div class="grid" style:--column="170px">
    {#each byName(rulebook.disciplines.values()) as one (one.id)}
      <OptionCard name={one.name} chosen={one === discipline} onpick={() => take(one.id)}>
        <Needs quiet={one !== discipline} conditions={prerequisitesOf(account, one.requires)} {rulebook} />
      </OptionCard>
    {/each}
    <OptionCard
      name={generatorWords.nonAdept}
      chosen={ledger.discipline === null}
      onpick={() => choose({ discipline: null })}
    >
      <span class="muted small">{t(words.nonAdeptHint)}</span>
    </OptionCard>
  </div>
</Section>
{#if ledger.discipline === null}
  <TakenEditor
    section="edges"
    title={words.swap}
    list={swap}
    held={swap}
    {rulebook}
    onchange={(list) => choose({ swap: list.at(-1) ?? null })}
  />
{/if}

<style>
  /* The cards below stay in place from one choice to the next. */
  .chosen {
    min-height: 140px;
  }
</style>
