import { type ReactElement, useState } from 'react';
import { localDate } from '../../../../shared/fields';
import { DateInput } from '../../../kit/inputs/date-input';
import { useUrlParams } from '../../../kit/use-url-params';

/** A date that is kept in the URL. A half-typed date stays in the box. */
export function DayChoice({
  param,
  label,
  value,
}: Record<'param' | 'label' | 'value', string>): ReactElement {
  const [, setParams] = useUrlParams();
  const [unfinished, setUnfinished] = useState<string | null>();
  return (
    <DateInput
      w={150}
      label={label}
      value={unfinished === undefined ? value : unfinished}
      onBlur={() => setUnfinished(undefined)}
      onChange={(typed) => {
        const whole = localDate.safeParse(typed).data;
        setUnfinished(whole ? undefined : typed);
        if (whole) setParams({ [param]: whole }, { replace: true });
      }}
    />
  );
}
