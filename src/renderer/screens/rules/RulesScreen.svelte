<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Plus from '@lucide/svelte/icons/plus';
  import { rulebookOf } from '@shared/document/rulebook';
  import { affectedBy } from '@shared/features/homebrew/review';
  import { homebrewWords, newHomebrewNames } from '@shared/features/homebrew/words';
  import { HOMEBREW_SECTIONS, isHomebrew } from '@shared/rules/content/homebrew';
  import { joined } from '@shared/text/text';
  import { inReadingOrder, rulesOf, type Rule, type RuleSection } from '@shared/tools/reference/rules';
  import { entryNames, ruleWords, sectionNames } from '@shared/tools/reference/words';
  import { app, go, Lazy, route } from '@renderer/state';
  import { screenNames } from '@renderer/state/words';
  import {
    Button,
    EmptyState,
    language,
    ListDetail,
    ListRow,
    Menu,
    optionsOf,
    Section,
    Select,
    t,
    type Words,
  } from '@renderer/ui';
  import { brewable, createHomebrew, deleteHomebrew } from './homebrew/actions';
  import RuleActions from './RuleActions.svelte';
  import RulePage from './RulePage.svelte';
  import RulesHome from './RulesHome.svelte';
  import SpellCost from './SpellCost.svelte';
  import ThingList from './ThingList.svelte';

  type Filter = RuleSection | 'all' | 'homebrew';

  const FILTERS = optionsOf<Filter>({
    all: ruleWords.everything,
    ...sectionNames,
    homebrew: homebrewWords.title,
  });
  let chosen = $state<Filter>('all');

  const rulebook = $derived(rulebookOf(app.campaign));
  const rules = $derived(inReadingOrder(rulesOf(rulebook).values(), language()));
  const rule = $derived(rulesOf(rulebook).get(route().id ?? ''));
  const passes = (one: Rule, by: Filter): boolean =>
    by === 'all' || (by === 'homebrew' ? isHomebrew(one.entry) : one.section === by);
  // A link may lead out of the chosen chapter, and the list follows it.
  const filter = $derived(!rule || passes(rule, chosen) ? chosen : rule.section);
  const items = $derived(rules.filter((one) => passes(one, filter)));
  const own = $derived(rule && isHomebrew(rule.entry) ? brewable(rule.section) : undefined);

  function browse(wanted: Filter): void {
    chosen = wanted;
    if (!rule || !passes(rule, wanted))
      go({
        screen: 'rules',
        id: wanted === 'all' ? undefined : rules.find((one) => passes(one, wanted))?.id,
      });
  }

  function heading({ section, group }: Rule): Words {
    if (filter === section) return group ?? '';
    return joined([sectionNames[section], ...(group ? [group] : [])], ' · ');
  }

  function goHome(): void {
    chosen = 'all';
    go({ screen: 'rules' });
  }
</script>

<ListDetail
  title={screenNames.rules}
  {items}
  selected={rule?.id}
  group={heading}
  nameOf={({ name }) => t(name)}
  searchText={({ name, summary, group, brief }) =>
    [name.fr, name.en, t(summary), t(group ?? ''), t(brief ?? '')].join(' ')}
  onselect={(id) => go({ screen: 'rules', id })}
  ondelete={(one) => isHomebrew(one.entry) && deleteHomebrew(one)}
>
  {#snippet actions()}
    <Button iconOnly icon={LayoutGrid} label={ruleWords.home} onclick={goHome} />
    <Menu
      iconOnly
      variant="primary"
      key="n"
      icon={Plus}
      label={homebrewWords.create}
      items={HOMEBREW_SECTIONS.map((section) => ({
        label: newHomebrewNames[section],
        run: () => createHomebrew(section),
      }))}
    />
  {/snippet}
  {#snippet filters()}
    <Select
      hideLabel
      size="small"
      class="grow"
      label={ruleWords.section}
      value={filter}
      options={FILTERS}
      onchange={browse}
    />
  {/snippet}
  {#snippet row(item)}
    <ListRow
      title={item.name}
      subtitle={item.section === 'gear' ? item.brief : item.summary}
      icon={isHomebrew(item.entry) ? Hammer : undefined}
    >
      {#if filter === 'all' && item.section !== 'terms'}<span class="muted small nowrap">
          {t(entryNames[item.section])}
        </span>{/if}
    </ListRow>
  {/snippet}
  {#if rule && own && route().view === 'edit'}
    <Lazy load={() => import('./homebrew/HomebrewForm.svelte')} props={{ section: own, id: rule.entry }} />
  {:else if rule}
    {const users = $derived(own ? affectedBy(app.campaign, rule.entry) : [])}
    <div class="page narrow">
      <RulePage {rule}>{#snippet actions()}<RuleActions {rule} />{/snippet}</RulePage>
      {#if rule.section === 'spells' && !own}<SpellCost id={rule.entry} />{/if}
      {#if users.length > 0}<Section title={ruleWords.usedBy}><ThingList things={users} /></Section>{/if}
    </div>
  {:else if route().id}
    <EmptyState title={ruleWords.gone} hint={ruleWords.goneHint}>
      <Button label={ruleWords.home} onclick={goHome} />
    </EmptyState>
  {:else}
    <RulesHome {rules} onbrowse={browse} />
  {/if}
</ListDetail>
