import { Alert, Group, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api, type Schemas } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { shownOf } from '../../../kit/reading/shown-of';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { SiteLink } from '../../../kit/site-link';
import { SingleAction, StatusActions } from '../../../kit/status-actions';
import { useWebsiteWording, WEBSITES } from './parts';
import { websiteTexts } from './texts';

type Website = Schemas['Website'];

function useWebsiteReading(site: Website): Reading | undefined {
  return useReading(
    shownOf(site, [
      'name',
      'slug',
      'domain',
      'color',
      'locales',
      'currencies',
      'licenseNumber',
      'products',
      'sets',
      'contentLanguage',
      'content',
    ]),
    useWebsiteWording().fields,
  );
}

export function WebsiteActions({ site }: { site: Website }): ReactElement {
  const { id, name, status, actions, isLive, url, previewUrl, organization, version } = site;
  const reading = useWebsiteReading(site);
  const t = useTexts(websiteTexts);
  const can = useCan();
  const navigate = useNavigate();
  const params = { path: { id } };
  return (
    <>
      {status === 'DRAFT' && organization && can('delete', 'Website') && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/websites/{id}', { params })}
          onDeleted={() => navigate({ to: WEBSITES, ignoreBlocker: true })}
        />
      )}
      <SiteLink href={previewUrl}>{t.preview}</SiteLink>
      {isLive && <SiteLink href={url}>{t.visit}</SiteLink>}
      <StatusActions
        name={name}
        actions={actions}
        wording={t.actions}
        reading={reading}
        primary={['publish']}
        run={(action) => api.POST(`/api/v1/websites/{id}/${action}`, { params, body: { version } })}
      />
    </>
  );
}

/** Shows what the website still needs before it can go live, and the status of its domain. */
export function WebsiteStanding({ site }: { site: Website }): ReactElement {
  const { id, version, domain, domainApproved, missing } = site;
  const reading = useWebsiteReading(site);
  const t = useTexts(websiteTexts);
  const decides = useCan()('approve', 'Website');
  const decide = (approved: boolean): Promise<unknown> =>
    api.POST('/api/v1/websites/{id}/domain', {
      params: { path: { id } },
      body: { approved, version },
    });
  return (
    <>
      {missing.length > 0 && (
        <Alert role="note" color="yellow" title={t.missing}>
          <Findings findings={missing} />
        </Alert>
      )}
      {domain && (decides || !domainApproved) && (
        <Alert
          role="note"
          color={domainApproved ? 'gray' : 'blue'}
          title={`${domainApproved ? t.approveDomain.done : t.domainPending}: ${domain}`}
        >
          {decides && (
            <Group gap="xs">
              {!domainApproved && <Text w="100%">{t.domainCheck(domain)}</Text>}
              {!domainApproved && (
                <SingleAction
                  compact
                  name={domain}
                  wording={t.approveDomain}
                  reading={reading}
                  run={() => decide(true)}
                />
              )}
              <SingleAction
                compact
                dangerous
                name={domain}
                wording={t.refuseDomain}
                reading={reading}
                run={() => decide(false)}
              />
            </Group>
          )}
        </Alert>
      )}
    </>
  );
}
