import type { Rate } from '../../../../shared/offer/pricing/rate';
import type { CancellationPolicy } from '../../../../shared/offer/products/booking-rules';
import { productContent } from '../../../../shared/offer/products/content';
import { languageName, type Guide } from '../../../../shared/offer/products/guides';
import type { ItineraryFields } from '../../../../shared/offer/products/route';
import type { CitizenDiscount } from '../../../../shared/offer/products/schemas';
import type { OpeningHours } from '../../../../shared/offer/quota/schemas';
import type { Currency } from '../../../../shared/money';
import { packageContent } from '../../../../shared/offer/products/packages';
import { useContentHistory } from '../../../kit/content/values';
import { coded, type HistoryWording } from '../../../kit/history';
import { Duration } from '../../../kit/inputs/duration-input';
import { writeDuration } from '../../../kit/inputs/duration-text';
import { useLanguage, useTexts } from '../../../kit/language';
import { useMediaHistory } from '../../../kit/media/texts';
import { useFormat } from '../../../kit/use-format';
import { calendarTexts } from '../calendar/texts';
import { contractTexts, useWeekdayText } from '../seasons/texts';
import { countryName } from '../../suppliers/organizations/describe';
import { useConditionsText } from '../pricing/conditions-text';
import { pricingTexts } from '../pricing/texts';
import { guestTypeTexts } from '../products/guest-type-texts';
import { packageTexts } from '../products/package-texts';
import { PolicyText } from '../products/policy-text';
import { sectionTexts } from '../products/section-texts';
import { productTexts } from '../products/texts';
import { hoursText } from '../quota/hours-text';
import { quotaTexts } from '../quota/texts';
import { useNeedFields } from '../resources/wording';
import { useZoneLabel } from '../../../kit/inputs/zone-input';
import { editorTexts } from './texts';

type Fields = HistoryWording['fields'];

function duration(label: string): Fields[string] {
  return { label, format: (minutes: number) => <Duration minutes={minutes} /> };
}

function listed<Item>(label: string, describe: (item: Item) => unknown[]): Fields[string] {
  return {
    label,
    format: (items: Item[]) =>
      items.map((item) => describe(item).filter(Boolean).join(' · ')).join('; '),
  };
}

function useProductFields(): Fields {
  const product = useTexts(productTexts);
  const { guides, points, itinerary, rules } = useTexts(sectionTexts);
  const format = useFormat();
  const language = useLanguage();
  const point = ({ place, minutesBefore }: { place: string; minutesBefore: number }): unknown[] => [
    place,
    writeDuration(minutesBefore, language),
  ];

  return {
    ...product.fields,
    ...points.fields,
    ...rules.fields,
    ...useContentHistory(productContent),
    timeZone: { label: product.fields.timeZone, format: useZoneLabel() },
    orderType: coded(product.fields.orderType, product.orderTypes),
    citizenDiscount: {
      label: product.fields.citizenDiscount,
      format: ({ country, rate }: CitizenDiscount) =>
        `${countryName(country, language)}, ${format.percent(rate)}`,
    },
    guides: listed(guides.title, ({ type, languages }: Guide) => [
      guides.types[type],
      languages.map((code) => languageName(code, language)).join(', '),
    ]),
    transferType: coded(points.fields.transferType, points.transferTypes),
    meetingPoints: listed(points.fields.meetingPoints, point),
    pickUpPlaces: listed(points.fields.pickUpPlaces, point),
    stops: listed(
      itinerary.stops,
      (stop: Omit<ItineraryFields['stops'][number], 'placeId'> & { place: string }) => [
        stop.place,
        stop.durationMinutes && writeDuration(stop.durationMinutes, language),
        stop.passBy ? itinerary.fields.passBy : itinerary.admissions[stop.admission],
        stop.ticket,
        stop.optional && itinerary.fields.optional,
      ],
    ),
    confirmation: coded(rules.fields.confirmation, rules.confirmations),
    cancellationPolicy: {
      label: rules.fields.cancellationPolicy,
      format: (policy: CancellationPolicy) => <PolicyText policy={policy} />,
    },
    questions: coded(rules.fields.questions, rules.questions),
  };
}

function usePartFields(): Fields {
  const guests = useTexts(guestTypeTexts);
  const packages = useTexts(packageTexts);
  const prices = useTexts(pricingTexts);
  const quotas = useTexts(quotaTexts);
  const contracts = useTexts(contractTexts);
  const format = useFormat();
  const conditionsText = useConditionsText();
  const weekdayText = useWeekdayText();

  return {
    ...guests.fields,
    ...packages.fields,
    ...useContentHistory(packageContent),
    ...contracts.fields,
    ...prices.fields,
    ...quotas.fields,
    ...useNeedFields(),
    'GuestType.type': coded(guests.fields.type, guests.types),
    'Package.type': coded(packages.fields.type, packages.types),
    strategy: coded(guests.fields.strategy, { ...guests.strategies, ...quotas.strategies }),
    channel: coded(prices.fields.channel, prices.channels),
    durationMinutes: duration(packages.fields.durationMinutes),
    cutoffMinutes: duration(quotas.fields.cutoffMinutes),
    taxRate: { label: prices.fields.taxRate, format: format.percent },
    rates: listed(prices.fields.rates, (rate: Rate & { package: string; currency: Currency }) => [
      rate.package,
      rate.guestType && guests.types[rate.guestType],
      conditionsText(rate),
      format.money(rate.amount, rate.currency),
    ]),
    weekdays: {
      label: quotas.fields.weekdays,
      format: (days: number[]) => weekdayText(days) || contracts.everyDay,
    },
    openingHours: {
      label: quotas.fields.openingHours,
      format: (hours: OpeningHours) => hoursText(hours, format),
    },
  };
}

/** The wording of everything on a product's timeline. */
export function useProductWording(): HistoryWording {
  const t = useTexts(editorTexts);
  const media = useMediaHistory();
  return {
    fields: { ...useProductFields(), ...usePartFields(), ...media.fields },
    actions: {
      ...useTexts(productTexts).happened,
      ...useTexts(calendarTexts).happened,
      ...t.pastActions,
    },
    subjects: { ...t.subjects, ...media.subjects },
  };
}
