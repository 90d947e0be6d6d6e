import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBrandWhatsapp, IconDeviceMobile } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { CopyField } from '../../../kit/copy-field';
import { Dialog } from '../../../kit/dialog';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { type DayProps, useCrewOfDay } from './crew-of-day';
import { crewTexts } from './texts';

type Member = Schemas['CrewOfDay']['members'][number];

function MemberRow({ member, date }: { member: Member; date: string }): ReactElement {
  const { office: t } = useTexts(crewTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const queryClient = useQueryClient();
  const [isAsking, asking] = useDisclosure();
  const { id: resourceId, name, runs, signsIn, link } = member;
  const afterwards = {
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['crew'] }),
  };
  const make = useMutation({
    mutationFn: () => bodyOf(api.POST('/api/v1/crew-links', { body: { resourceId, date } })),
    ...afterwards,
  });
  const revoke = useMutation({
    mutationFn: (id: string) => api.DELETE('/api/v1/crew-links/{id}', { params: { path: { id } } }),
    onSuccess() {
      make.reset();
      asking.close();
    },
    ...afterwards,
  });
  const standing = link?.syncedAt ? t.synced(format.instant(link.syncedAt)) : t.notOpened;

  return (
    <Stack gap="xs" role="group" aria-label={name}>
      <Divider />
      <Group justify="space-between" gap="xs">
        <div>
          <Text fw={600}>{[name, ...runs].join(' · ')}</Text>
          <Text c="dimmed">
            {[link ? standing : t.noLink, signsIn && t.signsIn].filter(Boolean).join(' · ')}
          </Text>
        </div>
        {!isAsking && (
          <Group gap="xs">
            {link && (
              <Button variant="subtle" color="red" onClick={asking.open}>
                {t.revoke}
              </Button>
            )}
            {!make.data && (
              <BusyButton variant="default" loading={make.isPending} onClick={() => make.mutate()}>
                {link ? t.makeAnother : t.make}
              </BusyButton>
            )}
          </Group>
        )}
      </Group>
      {isAsking && link && (
        <Group justify="flex-end" gap="xs">
          <Text w="100%">
            {t.revokeFor(name)} {t.revokeHint}
          </Text>
          <Button variant="default" autoFocus onClick={asking.close}>
            {common.cancel}
          </Button>
          <BusyButton color="red" loading={revoke.isPending} onClick={() => revoke.mutate(link.id)}>
            {t.revoke}
          </BusyButton>
        </Group>
      )}
      {make.data && !isAsking && (
        <>
          <CopyField label={t.link(name)} value={make.data.url} />
          <Group justify="space-between" gap="xs">
            <Text c="dimmed">{t.shownOnce(format.instant(make.data.expiresAt))}</Text>
            <Button
              component="a"
              href={make.data.whatsAppUrl}
              target="_blank"
              rel="noreferrer"
              leftSection={<IconBrandWhatsapp size={16} aria-hidden />}
            >
              {t.whatsApp}
            </Button>
          </Group>
        </>
      )}
    </Stack>
  );
}

/** On the board, once a run with a crew is published. */
export function CrewLinks(props: DayProps): ReactNode {
  const { office: t } = useTexts(crewTexts);
  const can = useCan();
  const [opened, { open, close }] = useDisclosure();
  const { data, refetch } = useCrewOfDay(props);
  const members = data?.members ?? [];
  if (members.length === 0 || !can('update', 'Run')) return null;
  const isAnyoneLeftOut = members.some(({ link, signsIn }) => !link && !signsIn);
  return (
    <>
      <Button
        variant={isAnyoneLeftOut ? 'filled' : 'default'}
        leftSection={<IconDeviceMobile size={16} aria-hidden />}
        onClick={() => {
          open();
          void refetch();
        }}
      >
        {t.crew}
      </Button>
      <Dialog opened={opened} onClose={close} title={t.crew} size="lg" closesOnClickOutside={false}>
        <Stack gap="sm">
          <Text c="dimmed">{t.hint}</Text>
          {members.map((member) => (
            <MemberRow key={member.id} member={member} date={props.date} />
          ))}
        </Stack>
      </Dialog>
    </>
  );
}
