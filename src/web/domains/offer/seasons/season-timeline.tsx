import { Box, Text } from '@mantine/core';
import { clsx } from 'clsx';
import { Fragment, type CSSProperties, type ReactNode } from 'react';
import {
  addDays,
  addYears,
  countDays,
  eachDate,
  overlap,
  type DateRange,
} from '../../../../shared/dates';
import { coverage, type Stretch } from '../../../../shared/offer/products/coverage';
import { INTL_LOCALES } from '../../../../shared/format';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { usePackages, type Package, type Product } from '../products/queries';
import { contractTexts, useWeekdayText } from './texts';
import classes from './timeline.module.css';

const MOST_LABELS = 6;

/** Further off than this, a contract is drawn as running out of the picture. */
const MOST_YEARS = 3;

interface DrawnSeason extends DateRange {
  id: string;
  name: string;
  priority: number;
  /** The weekdays on which it covers a package, if any. */
  weekdaysOf: (packageId: string) => number[];
}

function monthStarts(whole: DateRange): string[] {
  const days = eachDate(whole.startDate, whole.endDate);
  // A label in the last stretch would be cut off.
  const firsts = days.slice(0, days.length * 0.88).filter((date) => date.endsWith('-01'));
  return firsts.filter((_date, index) => index % Math.ceil(firsts.length / MOST_LABELS) === 0);
}

function lookOf(stretch: Stretch): 'gap' | 'partGap' | 'overlap' | 'covered' {
  if (stretch.gap.length > 0) return isAllDays(stretch, 'gap') ? 'gap' : 'partGap';
  return stretch.overlap.length > 0 ? 'overlap' : 'covered';
}

function isAllDays(stretch: Stretch, kind: 'gap' | 'overlap'): boolean {
  return stretch[kind].length === [stretch.covered, stretch.gap, stretch.overlap].flat().length;
}

/** Packages that are covered alike share a row. */
function coverageRows(
  seasons: DrawnSeason[],
  packages: Package[],
  whole: DateRange,
): { names: string[]; stretches: Stretch[] }[] {
  const rows = new Map<string, { names: string[]; stretches: Stretch[] }>();
  for (const { id, name } of packages) {
    const stretches = coverage(
      seasons.map((season) => ({ ...season, weekdays: season.weekdaysOf(id) })),
      whole,
    );
    const key = JSON.stringify(stretches);
    rows.set(key, { names: [...(rows.get(key)?.names ?? []), name], stretches });
  }
  return [...rows.values()];
}

/** The coming seasons as bars, with the days that none covers and those that several do. */
export function SeasonTimeline({
  product,
  seasons,
}: {
  product: Product;
  seasons: DrawnSeason[];
}): ReactNode {
  const t = useTexts(contractTexts);
  const format = useFormat();
  const language = useLanguage();
  const weekdayText = useWeekdayText();
  const today = useToday(product.timeZone);
  const packages =
    usePackages(product.id).data?.items.filter(
      ({ type, status }) => type === 'PRIMARY' && status !== 'ARCHIVED',
    ) ?? [];

  const lastDay =
    seasons
      .map(({ endDate }) => endDate)
      .sort()
      .at(-1) ?? today;
  if (lastDay < today) return null;
  const horizon = addYears(today, MOST_YEARS);
  const whole = { startDate: today, endDate: lastDay < horizon ? lastDay : horizon };
  const share = (from: string, to: string): number =>
    (100 * countDays(from, to)) / countDays(today, whole.endDate);
  const spanning = ({ startDate, endDate }: DateRange): CSSProperties => ({
    left: `${share(today, addDays(startDate, -1))}%`,
    width: `${share(startDate, endDate)}%`,
  });
  const rows = coverageRows(seasons, packages, whole);

  return (
    <Box component="figure" aria-label={t.timeline} m={0}>
      <div className={classes.timeline} aria-hidden>
        <span />
        <div className={clsx(classes.track, classes.months)}>
          {monthStarts(whole).map((date) => (
            <span key={date} style={{ left: spanning({ startDate: date, endDate: date }).left }}>
              {new Date(date).toLocaleDateString(INTL_LOCALES[language], {
                month: 'short',
                timeZone: 'UTC',
              })}
              <Text span inherit visibleFrom="sm">
                {' '}
                {date.slice(0, 4)}
              </Text>
            </span>
          ))}
        </div>
        {seasons.map((season) => {
          const shown = overlap(season, whole);
          return (
            shown && (
              <Fragment key={season.id}>
                <span className={classes.name}>{season.name}</span>
                <div className={classes.track}>
                  <span className={classes.season} style={spanning(shown)} />
                </div>
              </Fragment>
            )
          );
        })}
        {rows.map(({ names, stretches }) => (
          <Fragment key={names.join()}>
            <b className={classes.name}>{rows.length > 1 ? names.join(', ') : t.coverage}</b>
            <div className={classes.track}>
              {stretches.map((each) => (
                <span
                  key={each.startDate}
                  className={classes[lookOf(each)]}
                  style={spanning(each)}
                />
              ))}
            </div>
          </Fragment>
        ))}
      </div>
      <ul className={classes.notes}>
        {rows.flatMap(({ names, stretches }) =>
          stretches.flatMap((each) =>
            (['gap', 'overlap'] as const)
              .filter((kind) => each[kind].length > 0)
              .map((kind) => (
                <li key={names.join() + each.startDate + kind}>
                  <span className={classes[kind === 'gap' ? lookOf(each) : kind]} />
                  {format.date(each.startDate)} – {format.date(each.endDate)}
                  {!isAllDays(each, kind) && `, ${weekdayText(each[kind])}`}: {t[kind]}
                  {(kind === 'gap' || rows.length > 1) && ` (${names.join(', ')})`}
                </li>
              )),
          ),
        )}
      </ul>
    </Box>
  );
}
