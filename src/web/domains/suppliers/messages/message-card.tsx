import { Box, Group, Paper, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { kindName } from '../../../../shared/suppliers/documents/kinds';
import { localeOf } from '../../../../shared/language';
import { api, type Schemas } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { useLanguage, useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { organizationTexts } from '../organizations/texts';
import { messageTexts } from './texts';

export function MessageCard({
  message,
  isOwn,
}: {
  message: Schemas['ThreadMessage'];
  isOwn: boolean;
}): ReactElement {
  const t = useTexts(messageTexts);
  const happened: Record<string, string> = { ...useTexts(organizationTexts).happened, ...t.events };
  const format = useFormat();
  const locale = localeOf(useLanguage());
  const {
    id,
    type,
    side,
    authorName,
    createdAt,
    readAt,
    data: { text, event, about, documentKind, date, attachment },
  } = message;
  const byline = [
    authorName,
    side === 'PLATFORM' && t.platform,
    format.instant(createdAt),
    isOwn && readAt && t.read,
  ];

  if (type === 'NOTICE') {
    const facts = [
      documentKind && kindName(documentKind, locale),
      about,
      date && t.validThrough(format.date(date)),
      format.instant(createdAt),
    ];
    return (
      <Box component="li" ta="center" c="dimmed" py={4}>
        <Text size="xs">
          <b>{happened[event ?? '']}</b> · {facts.filter(Boolean).join(' · ')}
        </Text>
        {text && <WrittenText>{text}</WrittenText>}
      </Box>
    );
  }
  return (
    <Paper
      component="li"
      withBorder
      radius="lg"
      px="md"
      py="sm"
      maw="85%"
      ml={isOwn ? 'auto' : 0}
      mr={isOwn ? 0 : 'auto'}
      bg={isOwn && type === 'MESSAGE' ? 'var(--mantine-primary-color-light)' : undefined}
    >
      <Group gap="xs" mb={4}>
        <Text size="xs">{byline.filter(Boolean).join(' · ')}</Text>
        {type === 'NOTE' && <StatusBadge tone="waiting">{t.noteBadge}</StatusBadge>}
        {message.announcementId && <StatusBadge tone="neutral">{t.announcement}</StatusBadge>}
      </Group>
      {text && <WrittenText>{text}</WrittenText>}
      {attachment && (
        <DownloadButton
          size="xs"
          mt={6}
          leftSection={<IconPaperclip size={14} aria-hidden />}
          fileName={attachment.name}
          load={() =>
            api.GET('/api/v1/messages/{id}/attachment', {
              params: { path: { id } },
              parseAs: 'blob',
            })
          }
        >
          {attachment.name}
        </DownloadButton>
      )}
    </Paper>
  );
}
