import { useState } from 'react';
import { localDate } from '../../../../shared/fields';

/**
 * A date input's props for a day that is kept in the address. The address follows late and takes only
 * whole dates, so what is typed is held here meanwhile.
 */
export function useTypedDate(
  date: string,
  onDate: (date: string) => void,
): { value: string | null; onChange: (text: string | null) => void } {
  const [typed, setTyped] = useState<{ text: string | null; over: string }>();
  const isWhole = localDate.safeParse(typed?.text).success;
  if (typed && (isWhole ? typed.text === date : typed.over !== date)) setTyped(undefined);
  return {
    value: typed ? typed.text : date,
    onChange(text) {
      setTyped({ text, over: date });
      const day = localDate.safeParse(text).data;
      if (day) onDate(day);
    },
  };
}
