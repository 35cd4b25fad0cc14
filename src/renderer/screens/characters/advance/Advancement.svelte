<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import type { Character } from '@shared/document/schema';
  import { replay } from '@shared/rules/character/account';
  import { xpForCircle } from '@shared/rules/character/holdings';
  import { MAX_CIRCLE, type Ledger } from '@shared/rules/character/ledger-schema';
  import { needsTraining, type Remark } from '@shared/rules/character/legality';
  import type { Sheet } from '@shared/rules/character/sheet';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import { sheetTerms } from '@shared/rules/content/words';
  import { run } from '@renderer/state';
  import { Button, NumberField, Segmented, Select, t } from '@renderer/ui';
  import { advanceWords as words } from '@renderer/widgets/characters/words';
  import Budget from '../builder/Budget.svelte';
  import Catalogue from '../builder/Catalogue.svelte';
  import { Shopping } from '../builder/shopping';
  import TraitShop from '../builder/TraitShop.svelte';
  import Remarks from '../Remarks.svelte';
  import { builderWords } from '../words';
  import Timeline from './Timeline.svelte';
  import Training from './Training.svelte';

  let {
    character,
    sheet,
    rulebook,
    ledger,
    remarks,
  }: { character: Character; sheet: Sheet; rulebook: Rulebook; ledger: Ledger; remarks: Remark[] } = $props();

  let shelf = $state<'traits' | 'talent' | 'edge' | 'discipline'>('traits');

  const id = $derived(character.id);
  const { account, chapters } = $derived(replay(ledger, character.wildCard, rulebook));
  const present = $derived(account.held.circle);
  /** Follows the present Circle, until the GM goes back to spend an earlier one's points. */
  let circle = $derived(present);
  const shop = $derived(new Shopping(character, ledger, circle, rulebook));
  const toNext = $derived(xpForCircle(present + 1) - ledger.xp);
  const faults = $derived(remarks.filter(({ level }) => level === 'fault'));
  const award = (xp: number): unknown => run('character.award', { id, xp });
</script>

<div class="advancement">
  <div class="stack loose">
    <div class="row wrap bottom">
      <NumberField
        label={words.xp}
        min={xpForCircle(chapters[0]!.circle)}
        max={xpForCircle(MAX_CIRCLE)}
        value={ledger.xp}
        onchange={(xp) => award(xp - ledger.xp)}
      />
      <Button
        icon={ChevronsUp}
        label={words.nextCircle}
        key="c"
        disabled={present >= MAX_CIRCLE}
        onclick={() => award(toNext)}
      />
      <span class="next muted small">{t(words.toNext(toNext, present + 1))}</span>
    </div>
    {#if needsTraining(character)}<Training {character} {sheet} {ledger} />{/if}
    <div class="row wrap spread bottom">
      <Segmented
        hideLabel
        label={builderWords.catalogue}
        bind:value={shelf}
        options={[
          { value: 'traits', label: builderWords.steps.traits },
          { value: 'talent', label: sheetTerms.talents },
          { value: 'edge', label: sheetTerms.edges },
          { value: 'discipline', label: builderWords.disciplines },
        ]}
      />
      {#if chapters.length > 1}
        <Select
          hideLabel
          label={words.spendingAt}
          bind:value={circle}
          options={chapters.map((one) => ({ value: one.circle, label: words.buyAt(one.circle) })).reverse()}
        />
      {/if}
    </div>
    {#if shelf === 'traits'}<TraitShop {shop} />{:else}<Catalogue {shop} what={shelf} />{/if}
  </div>
  <aside class="stack">
    <div class="card"><Budget points={shop.account.points} /></div>
    <div class="scroll stack">
      {#if faults.length > 0}<Remarks {id} remarks={faults} />{/if}
      <Timeline {id} {chapters} {rulebook} typed={ledger.opening !== null} />
    </div>
  </aside>
</div>

<style>
  .advancement {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(14em, 20%, 18em);
    align-items: start;
    gap: var(--space-3);
  }

  aside {
    position: sticky;
    top: 0;
    max-height: calc(100vh - 170px);
  }

  .next {
    line-height: var(--control);
  }
</style>
