import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Dialog } from '../../../kit/dialog';
import { defineTexts, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';

const texts = defineTexts({
  en: {
    title: 'Guests are already booked at these places',
    movable: (count: number) =>
      `Reservations that would get a new time: ${count}. Confirmed guests are sent a new voucher.`,
    unreachable: (count: number) => `Of those, no message can reach: ${count}.`,
    stranded: (count: number) =>
      `Reservations that keep their place and time whatever you choose: ${count}. Open each one to choose another place.`,
    removed: 'Its place is removed',
    passed: 'The new time has passed',
    tellThem: 'No message can reach them: tell them yourself',
    more: (count: number) => `And ${count} more.`,
    move: 'Move them and tell the guests',
    keep: 'Keep their old times',
  },
  tr: {
    title: 'Bu noktalarda rezervasyonu olan misafirler var',
    movable: (count) =>
      `Saati değişecek rezervasyon: ${count}. Onaylı misafirlere yeni bilet gönderilir.`,
    unreachable: (count) => `Bunlardan ileti ulaştırılamayan: ${count}.`,
    stranded: (count) =>
      `Seçiminiz ne olursa olsun yeri ve saati aynı kalacak rezervasyon: ${count}. Başka bir nokta seçmek için her birini açın.`,
    removed: 'Noktası kaldırılıyor',
    passed: 'Yeni saat geçmiş',
    tellThem: 'İleti ulaştırılamıyor; kendiniz bildirin',
    more: (count) => `Ve ${count} rezervasyon daha.`,
    move: 'Saatleri değiştir ve bildir',
    keep: 'Eski saatleri kalsın',
  },
});

/** Asks what an edit of the start points does to the reservations that it affects. */
export function BookedPickUps({
  preview: { movable, stranded, unreachable, reservations },
  onAnswer,
  onClose,
}: {
  preview: Schemas['PickUpPreview'];
  onAnswer: (move: boolean) => void;
  onClose: () => void;
}): ReactElement {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const unlisted = movable + stranded - reservations.length;
  return (
    <Dialog opened onClose={onClose} title={t.title} size="lg">
      <Stack gap="sm">
        {movable > 0 && (
          <Text>
            {t.movable(movable)} {unreachable > 0 && t.unreachable(unreachable)}
          </Text>
        )}
        {stranded > 0 && <Text>{t.stranded(stranded)}</Text>}
        <Stack component="ul" gap="xs" m={0} p={0} mah="40dvh" style={{ overflowY: 'auto' }}>
          {reservations.map((row) => (
            <Group
              key={row.id}
              component="li"
              justify="space-between"
              wrap="nowrap"
              gap="xs"
              pt="xs"
              style={{ borderTop: '1px solid var(--kervan-line)' }}
            >
              <div>
                <Text fw={550}>
                  {row.name} · {/* A new tab keeps the unsaved form. */}
                  <Anchor href={`/reservations/${row.id}`} target="_blank">
                    {row.reference}
                  </Anchor>
                </Text>
                <Text size="xs" c="dimmed">
                  {format.date(row.date)} · {row.place}
                </Text>
                {!(row.to && row.isReachable) && (
                  <Text size="xs" c="var(--mantine-color-error)">
                    {row.to ? t.tellThem : t[row.isRemoved ? 'removed' : 'passed']}
                  </Text>
                )}
              </div>
              <Text fw={550} flex="none">
                {format.time(row.from)}
                {row.to && ` → ${format.time(row.to)}`}
              </Text>
            </Group>
          ))}
        </Stack>
        {unlisted > 0 && <Text c="dimmed">{t.more(unlisted)}</Text>}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose} data-autofocus>
            {common.cancel}
          </Button>
          {movable > 0 && (
            <Button variant="default" onClick={() => onAnswer(false)} data-single-click>
              {t.keep}
            </Button>
          )}
          <Button onClick={() => onAnswer(movable > 0)} data-single-click>
            {movable > 0 ? t.move : common.save}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
