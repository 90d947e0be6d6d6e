import type { ReactElement } from 'react';
import type { Outdated } from '../../../shared/content/fields';
import { LOCALES, type Locale } from '../../../shared/language';
import { useTexts } from '../language';
import type { Column } from '../list/data-table';
import { SelectFilter } from '../list/filters';
import type { ListState } from '../list/use-list';
import classes from './content.module.css';
import { contentTexts } from './texts';

/** For a list: which locales a record has, and which need another look. */
export function TranslationMarks({
  locales,
  outdated,
}: {
  locales: Locale[];
  outdated: Outdated;
}): ReactElement {
  const t = useTexts(contentTexts);
  return (
    <span className={classes.marks}>
      {LOCALES.map((locale) => {
        const mark = outdated[locale]
          ? 'outdated'
          : locales.includes(locale)
            ? 'present'
            : 'missing';
        const meaning = `${t.locales[locale]}: ${t.marks[mark]}`;
        return (
          <span key={locale} data-mark={mark} role="img" aria-label={meaning} title={meaning}>
            {locale}
          </span>
        );
      })}
    </span>
  );
}

export function useTranslationColumn(): Column<{ locales: Locale[]; outdated: Outdated }> {
  return {
    title: useTexts(contentTexts).translations,
    render: ({ locales, outdated }) => <TranslationMarks locales={locales} outdated={outdated} />,
  };
}

export function TranslationFilter({
  list,
}: {
  list: ListState<unknown, string, 'translation'>;
}): ReactElement {
  const t = useTexts(contentTexts);
  return <SelectFilter list={list} name="translation" label={t.translations} labels={t.filters} />;
}
