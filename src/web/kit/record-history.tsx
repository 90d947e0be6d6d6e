import type { ReactElement } from 'react';
import { api, bodyOf } from '../api/client';
import type { paths } from '../api/schema';
import { commonTexts } from './common-texts';
import { History, type HistoryWording } from './history';
import { useTexts } from './language';
import { Section } from './page';

/** The kinds of record that have a history in the API. */
type Kind = {
  [Path in keyof paths]: Path extends `/api/v1/${infer Name}/{id}/history` ? Name : never;
}[keyof paths];

export function RecordHistory({
  of,
  id,
  ...wording
}: HistoryWording & { of: Kind; id: string }): ReactElement {
  return (
    <Section title={useTexts(commonTexts).history}>
      <History
        queryKey={[of, id]}
        load={(query) =>
          bodyOf(api.GET(`/api/v1/${of}/{id}/history`, { params: { path: { id }, query } }))
        }
        {...wording}
      />
    </Section>
  );
}
