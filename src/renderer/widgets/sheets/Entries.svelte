<script lang="ts">
  import { entryName, hindranceLabel, knowledgeLabel, takenLabels } from '@shared/rules/character/labels';
  import type { Profile } from '@shared/rules/character/schema';
  import type { Sheet } from '@shared/rules/character/sheet';
  import { possessionName } from '@shared/rules/character/sources';
  import { isLanguage, KNOWLEDGES } from '@shared/rules/content/knowledges';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import type { Attribute } from '@shared/rules/content/traits';
  import { sheetTerms } from '@shared/rules/content/words';
  import { joined, signed, type Text } from '@shared/text/text';
  import { t, Tooltip } from '@renderer/ui';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import { sheetWords } from './words';

  interface Props {
    sheet: Sheet;
    rulebook: Rulebook;
    profile?: Pick<Profile, 'build' | 'possessions'>;
    /** Lists the spells, for a sheet that has no spellbook beside it. */
    spells?: boolean;
    /** Rolls a knowledge, with the Attribute that suits it. */
    onknowledge?: (knowledge: string, attribute: Attribute) => unknown;
  }

  let { sheet, rulebook, profile, spells = false, onknowledge }: Props = $props();

  interface Term {
    label: Text;
    rule?: string;
    tip?: Text;
    roll?: () => unknown;
  }

  const block = $derived(profile?.build.kind === 'block' ? profile.build : null);
  const taken = (section: 'talents' | 'edges'): Term[] =>
    takenLabels(section, sheet[section], rulebook).map(({ id, label }) => ({
      label,
      rule: `${section}/${id}`,
    }));

  function abilities(): Term[] {
    const held: { id: string; figure?: number; note?: string }[] = block?.abilities ?? sheet.abilities;
    return held.map(({ id, figure, note }) => ({
      rule: `abilities/${id}`,
      label: joined(
        [
          entryName(rulebook, 'abilities', id),
          ...(figure ? [signed(figure)] : []),
          ...(note ? [`(${note})`] : []),
        ],
        ' ',
      ),
    }));
  }

  function features(): Term[] {
    const owners = [
      rulebook.races.get(sheet.race ?? ''),
      ...sheet.disciplines.map((id) => rulebook.disciplines.get(id)),
    ];
    return owners
      .flatMap((owner) => owner?.features ?? [])
      .filter((feature, place, all) => all.indexOf(feature) === place)
      .map(({ name, summary }) => ({ label: name, tip: summary }));
  }

  function knowledge(held: string): Term {
    const label = knowledgeLabel(held);
    const known = KNOWLEDGES.find(({ id }) => id === held);
    return onknowledge && !isLanguage(held)
      ? { label, roll: () => onknowledge(held, known?.attribute ?? 'smarts') }
      : { label };
  }

  function gear(): Term[] {
    return (profile?.possessions ?? []).map((item) => ({
      rule: item.gear === null ? undefined : `gear/${item.gear}`,
      label: joined(
        [
          possessionName(item, rulebook.gear.get(item.gear ?? '')),
          ...(item.count === 1 ? [] : [`×${item.count}`]),
        ],
        ' ',
      ),
    }));
  }

  const lines = $derived<[Text, Term[]][]>([
    [sheetTerms.talents, taken('talents')],
    [sheetTerms.edges, taken('edges')],
    [
      sheetTerms.hindrances,
      sheet.hindrances.map((one) => ({ label: hindranceLabel(one, rulebook), rule: `hindrances/${one.id}` })),
    ],
    [sheetTerms.abilities, abilities()],
    [sheetWords.features, features()],
    [
      sheetTerms.spells,
      spells
        ? sheet.spells.map((id) => ({ label: entryName(rulebook, 'spells', id), rule: `spells/${id}` }))
        : [],
    ],
    [sheetTerms.knowledges, sheet.knowledges.map(knowledge)],
    [sheetTerms.gear, gear()],
  ]);
</script>

<dl>
  {#each lines.filter(([, terms]) => terms.length > 0) as [heading, terms] (heading)}
    <dt class="eyebrow">{t(heading)}</dt>
    <dd>
      {#each terms as { label, rule, tip, roll }, place (place)}
        <span class="term">
          {#if rule}<RuleTerm id={rule} {label} />{:else if roll}<button
              type="button"
              class="link"
              aria-label={t(sheetWords.roll(t(label)))}
              onclick={roll}
            >
              {t(label)}
            </button>{:else if tip}<Tooltip term {tip}>{t(label)}</Tooltip>{:else}{t(label)}{/if}
        </span>
      {/each}
    </dd>
  {/each}
  {#each block?.specials ?? [] as { name, text }, place (place)}
    <dt class="eyebrow">{name}</dt>
    <dd class="prose">{text}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: calc(112 / 13 * var(--text-md)) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }

  dd:not(.prose) {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
  }

  .term:not(:last-child)::after {
    margin-left: 6px;
    color: var(--muted);
    content: '·';
  }
</style>
