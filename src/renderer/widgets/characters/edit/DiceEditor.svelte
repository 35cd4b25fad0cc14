<script lang="ts">
  import type { Snippet } from 'svelte';
  import { traitDie, type Sheet } from '@shared/rules/character/sheet';
  import { ATTRIBUTES, isAttribute, SKILLS, type Trait } from '@shared/rules/content/traits';
  import { sheetTerms, traitNames } from '@shared/rules/content/words';
  import { stepOf, type Die } from '@shared/rules/dice/die';
  import { alphabetical, DiePicker, Section, type Words } from '@renderer/ui';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';

  interface Props {
    dice: Pick<Sheet, 'attributes' | 'skills'>;
    /** Null for a skill that is given up. */
    onchange: (trait: Trait, die: Die | null) => unknown;
    beyond?: boolean;
    asides?: { attributes: Words; skills: Words };
    note?: Snippet<[Trait]>;
  }

  let { dice, onchange, beyond = false, asides, note }: Props = $props();

  const skills = $derived(alphabetical(SKILLS, (skill) => traitNames[skill]));
</script>

{#snippet rows(traits: readonly Trait[])}
  <ul class={['plain', { beyond }]}>
    {#each traits as trait (trait)}
      {const skill = $derived(!isAttribute(trait))}
      <li class={['row tight', { muted: skill && stepOf(traitDie(dice, trait)) === 0 }]}>
        <span class="name grow"><RuleTerm id="traits/{trait}" tabindex={-1} /></span>

        <DiePicker
          hideLabel
          {beyond}
          unskilled={skill}
          label={traitNames[trait]}
          value={traitDie(dice, trait)}
          onchange={(die) => onchange(trait, skill && stepOf(die) === 0 ? null : die)}
        />
        {@render note?.(trait)}
      </li>
    {/each}
  </ul>
{/snippet}

<Section title={sheetTerms.attributes} aside={asides?.attributes}>{@render rows(ATTRIBUTES)}</Section>
<Section title={sheetTerms.skills} aside={asides?.skills}>{@render rows(skills)}</Section>

<style>
  ul {
    columns: 20.5em;
    column-gap: var(--space-4);
  }

  .beyond {
    columns: 24em;
    column-gap: var(--space-6);
  }

  li {
    min-height: 34px;
    break-inside: avoid;

    :global([role='radio']) {
      padding-inline: 2px;
    }

    /* Among eighteen skills, the untrained ones must not look chosen: their step is a quiet dash. */
    :global([aria-label='d4-2'][role='radio']) {
      width: 18px;
      color: var(--muted);

      &::before {
        content: '–';
      }

      :global(*) {
        display: none;
      }
    }
  }

  .name {
    line-height: 1.05;

    :global(button) {
      text-align: left;
    }
  }
</style>
