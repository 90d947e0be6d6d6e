import { Alert, Stack, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { localDate, localTime } from '../../../../shared/fields';
import { TEMPLATES } from '../../../../shared/offer/product-templates/templates';
import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import { commonTexts } from '../../../kit/common-texts';
import { writeDuration } from '../../../kit/inputs/duration-text';
import { useLanguage, useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { PolicyText } from '../products/policy-text';
import { templateTexts } from './texts';
import { sizesOf, type TemplateValues } from './values';

interface Fact {
  label: string;
  value: string | number | null;
}

function joined(parts: (string | number | false | null | undefined)[], between = ' · '): string {
  return parts.filter(Boolean).join(between);
}

function useWhen({
  template,
  weekdays,
  startTimes,
  openingHours,
  endDate,
}: TemplateValues): string {
  const t = useTexts(templateTexts).summary;
  const names = useTexts(commonTexts).weekdays;
  const format = useFormat();
  const times = (template === 'TOUR' ? startTimes : [openingHours.opens, openingHours.closes]).map(
    (time) => localTime.safeParse(time).success && format.time(time),
  );
  const lastDay = localDate.safeParse(endDate).data;
  return joined([
    weekdays.length === ALL_WEEKDAYS.length
      ? t.everyDay
      : weekdays.map((day) => names[day - 1]).join(', '),
    joined(times, template === 'TOUR' ? ', ' : '–'),
    lastDay && t.until(format.date(lastDay)),
  ]);
}

function usePrices(values: TemplateValues): Fact[] {
  const t = useTexts(templateTexts);
  const names = GUEST_TYPE_NAMES[useLanguage()];
  const format = useFormat();
  const { template, currency, adultPrice, childPrice, vehiclePrices } = values;
  const money = (amount?: number | null): string | null =>
    amount == null || Number.isNaN(amount) ? null : format.money(amount, currency);

  if (template === 'TRANSFER')
    return sizesOf(values).map((seats) => ({
      label: t.upTo(seats),
      value: money(vehiclePrices[seats]),
    }));
  return TEMPLATES[template].guestTypes.map(({ type, minAge, maxAge, strategy }) => ({
    label: `${names[type]} (${t.summary.ages(minAge, maxAge)})`,
    value:
      strategy === 'FREE'
        ? t.summary.infant
        : money(type === 'CHILD' ? (childPrice ?? adultPrice) : adultPrice),
  }));
}

/** What the form would make as it stands, with all that the template adds to it. */
export function Summary({ values }: { values: TemplateValues }): ReactElement {
  const t = useTexts(templateTexts);
  const language = useLanguage();
  const { organization } = useMe();
  const { template, name, place, capacity, durationMinutes } = values;
  const { rules, cutoffMinutes, minutesBefore } = TEMPLATES[template];
  const duration = (minutes: number): string => writeDuration(minutes, language);
  const vehicles = [...values.vehicles, ...values.newVehicles].map((each) => each.name);
  const room: Record<typeof template, Fact> = {
    TOUR: { label: t.seats, value: capacity || null },
    TICKET: { label: t.guestsInADay, value: capacity === null ? t.noLimit : capacity || null },
    TRANSFER: {
      label: t.groups.vehicles,
      value: joined([
        joined(vehicles, ', '),
        durationMinutes && t.summary.vehicleBusy(duration(2 * durationMinutes)),
      ]),
    },
  };
  const booking = [
    t.summary.instant,
    cutoffMinutes && t.summary.cutoff(duration(cutoffMinutes)),
    minutesBefore && t.summary.early(duration(minutesBefore)),
    rules.questions.length > 0 && t.summary.asks,
  ];

  return (
    <Stack gap="sm">
      <Facts
        items={[
          { label: t.templates[template].name, value: name },
          { label: t.summary.where, value: place },
          { label: t.groups.when, value: useWhen(values) },
          room[template],
          ...usePrices(values),
          {
            label: t.summary.cancellation,
            value: <PolicyText policy={rules.cancellationPolicy} />,
          },
          { label: t.summary.booking, value: joined(booking, ' ') },
        ]}
      />
      <Text c="dimmed">{t.summary.taxIncluded}</Text>
      {organization && organization.status !== 'APPROVED' && (
        <Alert role="note" color="blue" icon={<IconInfoCircle aria-hidden />}>
          {t.summary.notApproved}
        </Alert>
      )}
    </Stack>
  );
}
