<script lang="ts">
  import { fightOf } from '@shared/document/play/view';
  import type { Character } from '@shared/document/schema';
  import { holds } from '@shared/rules/character/holdings';
  import { app } from '@renderer/state';
  import { Section } from '@renderer/ui';
  import { ThingLink } from '@renderer/widgets/journal';
  import BloodMagic from './BloodMagic.svelte';
  import { casterOf } from './caster';
  import Grimoires from './Grimoires.svelte';
  import HorrorMarks from './HorrorMarks.svelte';
  import MagicActions from './MagicActions.svelte';
  import MagicStatus from './MagicStatus.svelte';
  import Services from './Services.svelte';
  import Spellbook from './Spellbook.svelte';
  import { bookWords } from './words';

  let { character }: { character: Character } = $props();

  const encounter = $derived(fightOf(app.campaign, character.id));
  const caster = $derived(casterOf(encounter, character.id));
  const characters = $derived(app.campaign.characters);
  const summoned = $derived(
    Object.values(characters).filter(({ condition }) => condition.services?.summoner === character.id),
  );
</script>

{#if caster}
  {const { sheet } = $derived(caster.fighter)}
  {const magician = $derived(
    sheet.spells.length > 0 || sheet.skills.spellcasting || holds(sheet.edges, 'arcane_magic'),
  )}
  <div class="stack loose">
    <Section title={bookWords.title}>
      {#if character.role !== 'template'}
        <div class="row tight wrap">
          <MagicActions onSheet {encounter} fighter={character.id} rules={caster.rules} />
        </div>
      {/if}
      <MagicStatus withMarks={false} {encounter} fighter={character.id} rules={caster.rules} />
      {#each summoned as { id, condition } (id)}
        <div class="row wrap"><ThingLink {id} /><Services spirit={id} services={condition.services!} /></div>
      {/each}
      {#if magician || character.build.kind === 'block'}<Spellbook {caster} {character} />{/if}
    </Section>
    <div class="grid fit" style:--column="300px">
      <Grimoires {caster} {character} />
      <div class="stack loose">
        <BloodMagic {caster} {character} />
        <HorrorMarks {caster} {character} />
      </div>
    </div>
  </div>
{/if}
