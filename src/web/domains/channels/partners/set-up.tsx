import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { PushProtocol } from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { Facts, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { Copyable } from './copyable';
import { GetYourGuideForm, ProtocolForm, ViatorForm } from './credential-forms';
import { OptionList } from './option-list';
import { PROTOCOL_NAMES } from './parts';
import { setUpTexts } from './set-up-texts';
import { partnerTexts } from './texts';

interface SetUpProps {
  connection: Schemas['Connection'];
  /** Shows a key that was just made. */
  onKey: (key: string) => void;
}

type StepProps = SetUpProps & { number: number };

function Progress({ isDone }: { isDone: boolean }): ReactElement {
  const t = useTexts(setUpTexts);
  return <StatusBadge tone={isDone ? 'good' : 'waiting'}>{isDone ? t.done : t.toDo}</StatusBadge>;
}

function GiveDetails({ connection, onKey, number }: StepProps): ReactElement {
  const { give: t } = useTexts(setUpTexts);
  const { key, fields } = useTexts(partnerTexts);
  const { id, name, protocol, endpoint, externalId, keyHint, organization } = connection;
  const [isViator, isGetYourGuide] = [protocol === 'VIATOR', protocol === 'GETYOURGUIDE'];
  const copyable = (label: string, value: string | null): { label: string; value: ReactNode } => ({
    label,
    value: value && <Copyable label={label} value={value} />,
  });
  async function renew(): Promise<void> {
    const params = { path: { id } };
    onKey((await bodyOf(api.POST('/api/v1/connections/{id}/key', { params }))).key);
  }
  const mayRenew = useCan()('update', 'Connection') && !isViator;
  return (
    <Section
      title={`${number}. ${t.title(name)}`}
      description={t[protocol]}
      actions={mayRenew && <SingleAction name={name} wording={key.renew} run={renew} />}
    >
      <Facts
        items={[
          copyable(t.address, endpoint),
          isGetYourGuide && copyable(t.username, externalId),
          !isViator && {
            label: isGetYourGuide ? t.password : key.title,
            value: keyHint ? key.endsIn(keyHint) : t.noKey,
          },
          isGetYourGuide && copyable(fields.supplierId, organization.id),
        ]}
      />
    </Section>
  );
}

function EnterCredentials({ connection, number }: StepProps): ReactElement {
  const { enter: t } = useTexts(setUpTexts);
  const { key, fields } = useTexts(partnerTexts);
  const drawer = useDrawer('credentials');
  const mayEdit = useCan()('update', 'Connection');
  const { pushes, externalId, keyHint } = connection;
  const protocol = connection.protocol as PushProtocol;
  const reseller = PROTOCOL_NAMES[protocol];
  const isDone = pushes?.hasCredentials ?? false;
  return (
    <Section
      title={`${number}. ${t.title(reseller)}`}
      description={t[protocol]}
      actions={
        <>
          <Progress isDone={isDone} />
          {mayEdit && (
            <Button variant={isDone ? 'default' : 'filled'} onClick={() => drawer.open('edit')}>
              {isDone ? t.replace : t.open}
            </Button>
          )}
        </>
      }
    >
      {protocol === 'VIATOR' && isDone && (
        <Facts
          items={[
            { label: fields.supplierId, value: externalId },
            {
              label: key.title,
              value: connection.isOnPlatformKey ? t.platformKey : key.endsIn(keyHint ?? ''),
            },
          ]}
        />
      )}
      {!pushes?.hasAddress && <Alert color="yellow">{t.noAddress(reseller)}</Alert>}
      {mayEdit && (
        <FormDrawer drawer={drawer} title={t.title(reseller)} size="md">
          {protocol === 'VIATOR' ? (
            <ViatorForm connection={connection} />
          ) : (
            <GetYourGuideForm connection={connection} />
          )}
        </FormDrawer>
      )}
    </Section>
  );
}

function MapPackages({ connection, number }: StepProps): ReactElement {
  const { map: t } = useTexts(setUpTexts);
  return (
    <Section title={`${number}. ${t.title}`} description={t.hint(connection.name)}>
      <OptionList connection={connection} />
    </Section>
  );
}

function AwaitCall({ connection: { name, lastUsedAt }, number }: StepProps): ReactElement {
  const { wait: t } = useTexts(setUpTexts);
  const format = useFormat();
  const tab = useDrawer('tab');
  return (
    <Section title={`${number}. ${t.title}`} actions={<Progress isDone={lastUsedAt !== null} />}>
      {lastUsedAt ? (
        <Text>
          {t.last(format.instant(lastUsedAt))}{' '}
          <Anchor component={PathLink} to={tab.linkTo('calls')} inherit underline="always">
            {t.see}
          </Anchor>
        </Text>
      ) : (
        <Text c="dimmed">{t.none(name)}</Text>
      )}
    </Section>
  );
}

const STEPS = {
  OCTO: [GiveDetails, MapPackages, AwaitCall],
  GETYOURGUIDE: [GiveDetails, EnterCredentials, MapPackages, AwaitCall],
  VIATOR: [EnterCredentials, GiveDetails, MapPackages, AwaitCall],
};

/** The steps of connecting, in the order that the connection's protocol needs. */
export function SetUp(props: SetUpProps): ReactElement {
  const { protocol: t } = useTexts(setUpTexts);
  const drawer = useDrawer('protocol');
  const mayEdit = useCan()('update', 'Connection');
  const { protocol } = props.connection;
  return (
    <>
      {STEPS[protocol].map((Step, index) => (
        <Step key={index} number={index + 1} {...props} />
      ))}
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{t.is(PROTOCOL_NAMES[protocol])}</Text>
        {mayEdit && (
          <Button variant="default" onClick={() => drawer.open('change')}>
            {t.change}
          </Button>
        )}
      </Group>
      {mayEdit && (
        <FormDrawer drawer={drawer} title={t.change} size="md">
          <ProtocolForm {...props} />
        </FormDrawer>
      )}
    </>
  );
}
