import { SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { api, bodyOf } from '../../../api/client';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { Line } from './line';
import { SettingsForm } from './settings-form';
import { widgetTexts } from './texts';

function WidgetOf({ id }: { id: string }): ReactElement {
  const t = useTexts(widgetTexts);
  const query = useQuery({
    queryKey: ['widget', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/widget', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {(widget) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
          <Section title={t.settings}>
            <SettingsForm organizationId={id} widget={widget} />
          </Section>
          <Section title={t.line} description={t.lineHint}>
            <Line organizationId={id} widget={widget} />
          </Section>
        </SimpleGrid>
      )}
    </QueryResult>
  );
}

export function WidgetPage(): ReactElement {
  const t = useTexts(widgetTexts);
  const own = useMe().organization?.id;
  const [picked, setPicked] = useState<string | null>(null);
  const id = own ?? picked;
  return (
    <Page title={t.title} description={t.description}>
      {!own && (
        <Picker
          label={t.organization}
          maw={400}
          source={organizationSource}
          value={picked}
          onChange={setPicked}
        />
      )}
      {id && <WidgetOf key={id} id={id} />}
    </Page>
  );
}
