<script lang="ts">
  import type { Build } from '@shared/rules/character/schema';
  import { traitDie, type Sheet } from '@shared/rules/character/sheet';
  import { ATTRIBUTES, SKILLS, type Skill, type Trait } from '@shared/rules/content/traits';
  import { sheetTerms, traitNames } from '@shared/rules/content/words';
  import type { Die as TraitDie } from '@shared/rules/dice/die';
  import { verbatim, type Text } from '@shared/text/text';
  import { alphabetical, Die, Picker, t } from '@renderer/ui';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import TraitBonus from './TraitBonus.svelte';
  import { sheetWords } from './words';

  interface Props {
    sheet: Sheet;
    build?: Build;
    onroll?: (trait: Trait) => unknown;
    /** For a skill that only a stat block knows. */
    onrollOther?: (name: Text, die: TraitDie) => unknown;
  }

  let { sheet, build, onroll, onrollOther }: Props = $props();

  const sorted = $derived(alphabetical(SKILLS, (skill) => traitNames[skill]));
  const others = $derived(build?.kind === 'block' ? build.otherSkills : []);
  const untrained = $derived(sorted.filter((skill) => !sheet.skills[skill]));
</script>

<div class="traits">
  <ul class="attributes plain" aria-label={t(sheetTerms.attributes)}>
    {#each ATTRIBUTES as trait (trait)}
      <li>
        <Die
          die={traitDie(sheet, trait)}
          size="large"
          label={traitNames[trait]}
          onclick={onroll && (() => onroll(trait))}
        />
        <span class="nowrap"><RuleTerm id="traits/{trait}" /> <TraitBonus {sheet} {trait} /></span>
      </li>
    {/each}
  </ul>
  <ul class="skills plain" aria-label={t(sheetTerms.skills)}>
    {#each sorted.filter((skill) => sheet.skills[skill]) as trait (trait)}
      <li class="row">
        <Die
          die={traitDie(sheet, trait)}
          label={traitNames[trait]}
          onclick={onroll && (() => onroll(trait))}
        />
        <RuleTerm id="traits/{trait}" />
        <TraitBonus {sheet} {trait} />
      </li>
    {/each}
    {#each others as { name, die }, place (place)}
      <li class="row">
        {#if die}<Die
            {die}
            label={name}
            onclick={onrollOther && (() => onrollOther(verbatim(name), die))}
          />{/if}
        <span class="truncate">{name}</span>
      </li>
    {/each}
    {#if onroll && untrained.length > 0}
      <li class="row">
        <Picker
          variant="ghost"
          size="small"
          label={sheetWords.rollUnskilled}
          options={untrained.map((value) => ({
            value,
            label: traitNames[value],
            group: sheetWords.unskilled,
          }))}
          onpick={(skill: Skill) => onroll(skill)}
        />
      </li>
    {/if}
  </ul>
</div>

<style>
  .traits {
    display: grid;
    gap: var(--space-3);
  }

  .attributes {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    padding: var(--space-2) 0;
    border-block: 1px solid var(--line);

    li {
      display: grid;
      justify-items: center;
      gap: 2px;
    }
  }

  .skills {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(184px, 1fr));
    gap: 2px var(--space-2);

    li {
      min-height: 30px;
    }
  }
</style>
