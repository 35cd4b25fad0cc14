<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { fightOf, viewRules } from '@shared/document/play/view';
  import type { Character } from '@shared/document/schema';
  import { listedName } from '@shared/features/characters/death';
  import { tiesTo } from '@shared/features/characters/relations';
  import { runNotation } from '@shared/features/encounters/prospects';
  import { knowledgeCircumstances } from '@shared/rules/character/knowledge';
  import { knowledgeLabel } from '@shared/rules/character/labels';
  import { PERSONA_LINES } from '@shared/rules/character/schema';
  import type { Sheet } from '@shared/rules/character/sheet';
  import { personaNames } from '@shared/rules/character/words';
  import type { Circumstance } from '@shared/rules/content/modifier';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import type { Trait } from '@shared/rules/content/traits';
  import type { Die } from '@shared/rules/dice/die';
  import type { Text } from '@shared/text/text';
  import { app, Lazy, run } from '@renderer/state';
  import { Button, Dialog, t, toast } from '@renderer/ui';
  import ActButton from '@renderer/widgets/encounters/ActButton.svelte';
  import { Backlinks, MarkdownView } from '@renderer/widgets/journal';
  import { casterOf } from '@renderer/widgets/magic/caster';
  import FeatButtons from '@renderer/widgets/powers/FeatButtons.svelte';
  import FeatList from '@renderer/widgets/powers/FeatList.svelte';
  import Relations from '@renderer/widgets/relations/Relations.svelte';
  import Attacks from '@renderer/widgets/sheets/Attacks.svelte';
  import Entries from '@renderer/widgets/sheets/Entries.svelte';
  import Totals from '@renderer/widgets/sheets/Totals.svelte';
  import Traits from '@renderer/widgets/sheets/Traits.svelte';
  import { sheetWords as words } from '@renderer/widgets/sheets/words';
  import CarriedTreasures from '@renderer/widgets/treasures/CarriedTreasures.svelte';
  import Activations from './Activations.svelte';
  import Animals from './Animals.svelte';
  import Vitals from './Vitals.svelte';

  let {
    character,
    sheet: lasting,
    rulebook,
  }: { character: Character; sheet: Sheet; rulebook: Rulebook } = $props();

  let adjusting = $state(false);

  const id = $derived(character.id);
  const encounter = $derived(fightOf(app.campaign, id));
  const rules = $derived(viewRules(app.campaign, encounter));
  const fighter = $derived(rules.find(id));
  const sheet = $derived(fighter?.sheet ?? lasting);
  const individual = $derived(character.role !== 'template');
  const lines = $derived(PERSONA_LINES.filter((line) => t(character.persona[line])));

  const roll = (trait: Trait, more: { title?: Text; die?: Die; when?: Circumstance[] } = {}): unknown =>
    run('roll.trait', { encounter, fighter: id, trait, ...more });

  async function rollRun(): Promise<void> {
    const rolled = fighter && (await run('dice.roll', { notation: runNotation(fighter) }));
    if (rolled) toast(words.ran(rolled.total));
  }

  async function rollDamage(name: Text, notation: string): Promise<void> {
    const rolled = await run('dice.roll', { notation });
    if (rolled) toast(words.dealt(name, rolled.total));
  }
</script>

<div class="stack loose">
  {#if fighter && individual}<Vitals {fighter} {rules} {encounter} />{/if}
  <div class="row wrap spread">
    <Totals {sheet} onrun={rollRun} />
    <div class="row tight">
      <Button
        variant="ghost"
        icon={SlidersHorizontal}
        label={words.adjust(character.overrides.length)}
        onclick={() => (adjusting = true)}
      />
      {#if individual}<ActButton {id} />{/if}
    </div>
  </div>
  <Traits
    {sheet}
    build={character.build}
    onroll={roll}
    onrollOther={(title, die) => roll('smarts', { title, die })}
  />
  <div class="stack">
    <Attacks {sheet} onroll={({ name }, notation) => rollDamage(name, notation)} />
    {#if fighter && individual}
      <FeatButtons {encounter} {rules} users={[fighter]} />
      <Activations
        {fighter}
        {rules}
        {encounter}
        {rulebook}
        characters={() =>
          Object.values(app.campaign.characters)
            .filter(({ role }) => role !== 'template')
            .map((one) => ({ value: one.id, label: listedName(one) }))}
      />
    {/if}
  </div>
  {#if sheet.feats.length > 0}
    <ul class="plain stack tight">
      <FeatList feats={sheet.feats} holder={individual ? casterOf(encounter, id, rules) : undefined} />
    </ul>
  {/if}
  <Entries
    {sheet}
    {rulebook}
    profile={character}
    onknowledge={(knowledge, trait) =>
      roll(trait, { title: knowledgeLabel(knowledge), when: knowledgeCircumstances(sheet, knowledge) })}
  />
  {#if lines.length > 0 || character.notes}
    <div class="card stack">
      {#each lines as line (line)}
        <div class="line">
          <span class="eyebrow">{t(personaNames[line])}</span>
          <MarkdownView source={t(character.persona[line])} />
        </div>
      {/each}
      {#if character.notes}<MarkdownView source={character.notes} />{/if}
    </div>
  {/if}
  {#if individual}<Relations {character} />{/if}
  <Lazy load={() => import('@renderer/widgets/magic/MagicPanel.svelte')} props={{ character }} />
  {#if individual}<CarriedTreasures character={id} />{/if}
  <Animals {character} {sheet} />
  <Backlinks {id} except={tiesTo(app.campaign, id).map(({ from }) => from)} />
</div>
{#if adjusting}
  <Dialog width={720} title={words.adjustments} onclose={() => (adjusting = false)}>
    <Lazy load={() => import('../edit/Adjustments.svelte')} props={{ character }} />
  </Dialog>
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: 8.55em minmax(0, 1fr);
    align-items: baseline;
  }
</style>
