import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { uetdsTexts } from './texts';

export function useFilingWording(): HistoryWording {
  const { history, facts, route, settings } = useTexts(uetdsTexts);
  const format = useFormat();
  return {
    actions: history.actions,
    fields: {
      service: coded(history.service, history.services),
      reference: facts.reference,
      passengers: facts.onFile,
      plate: facts.plate,
      districts: history.districts,
      places: history.places,
      fare: {
        label: route.fare,
        format: ({ amount }: { amount: number }) => format.money(amount, 'TRY'),
      },
      mode: coded(settings.mode, settings.modes),
      userName: settings.userName,
      password: settings.password,
      province: route.province,
      district: { label: route.district, format: String },
    },
  };
}
