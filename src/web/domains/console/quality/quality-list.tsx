import { Anchor, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { type Figure, FIGURES } from '../../../../shared/console/quality/rules';
import { QUALITY_SORTS } from '../../../../shared/console/quality/schemas';
import { ORGANIZATION_TYPES } from '../../../../shared/suppliers/organizations/enums';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { fieldTexts } from '../../suppliers/organizations/field-texts';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { FIELDS, useFigureWording, useRatingWording } from './figure-wording';
import { qualityTexts } from './texts';

type Quality = Schemas['Quality'];

function Rate({ quality, figure }: { quality: Quality; figure: Figure }): ReactElement {
  const t = useTexts(qualityTexts);
  const { rate, isFlagged, to } = useFigureWording()(quality, figure);
  return (
    <Anchor component={PathLink} to={to} c={isFlagged ? 'var(--mantine-color-error)' : undefined}>
      <Group component="span" display="inline-flex" gap={4} miw={24} mih={24}>
        {rate}
        {isFlagged && <IconAlertTriangle size={16} role="img" aria-label={t.flaggedOnly} />}
      </Group>
    </Anchor>
  );
}

export function QualityList(): ReactElement {
  const t = useTexts(qualityTexts);
  const organization = useTexts(organizationTexts);
  const { organizationTypes } = useTexts(fieldTexts);
  const worded = useFigureWording();
  const rated = useRatingWording();
  const list = useList({
    queryKey: ['quality'],
    sorts: QUALITY_SORTS,
    defaultSort: '-cancellationRate',
    filters: { organizationType: ORGANIZATION_TYPES, flagged: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/quality', { params: { query } })),
  });

  return (
    <Page title={t.title} description={t.description}>
      <List
        list={list}
        label={t.title}
        searchHint={organization.searchHint}
        rowLink={({ id }) => `/organizations/${id}/quality`}
        empty={{ description: t.empty }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="organizationType"
              label={organization.type}
              labels={organizationTypes}
            />
            <FlagFilter list={list} name="flagged" label={t.flaggedOnly} />
          </>
        }
        columns={[
          { title: organization.name, sort: 'name', render: ({ name }) => name },
          ...FIGURES.map((figure) => ({
            title: t.figures[figure],
            sort: FIELDS[figure].rate,
            render: (row: Quality) => <Rate quality={row} figure={figure} />,
            detail: (row: Quality) => worded(row, figure).share,
          })),
          {
            title: t.rating,
            sort: 'rating',
            render: (row) => (
              <Anchor
                component={PathLink}
                to={rated(row).to}
                display="inline-block"
                miw={24}
                mih={24}
              >
                {rated(row).value}
              </Anchor>
            ),
          },
        ]}
      />
    </Page>
  );
}
