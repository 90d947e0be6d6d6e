import { ActionIcon, Box, Button, Group, Paper, Text } from '@mantine/core';
import { IconPencil, IconPhoto, IconPlayerPlay, IconStar } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, type ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { runtime } from '../../api/runtime';
import { DeleteButton } from '../delete-button';
import { EmptyState } from '../empty-state';
import { FormDrawer } from '../form/form-drawer';
import { useDrawer } from '../form/use-drawer';
import { OrderButtons } from '../inputs/order-buttons';
import { useTexts } from '../language';
import { notify } from '../notify';
import { Section } from '../page';
import { QueryResult } from '../query-result';
import { StatusBadge } from '../status-badge';
import { useFormat } from '../use-format';
import { MediaForm, VideoForm } from './media-forms';
import classes from './media.module.css';
import { mediaPath, type MediaOwner } from './owner';
import { mediaTexts } from './texts';
import { Uploader } from './uploader';

type Item = Schemas['MediaItem'];

function Picture({ item: { image, videoUrl, alt, name } }: { item: Item }): ReactElement {
  if (image)
    return (
      <img
        className={classes.picture}
        src={runtime.apiBaseUrl + image.urls.thumbnail}
        alt={alt ?? name}
        draggable={false}
      />
    );
  return (
    <a
      className={classes.picture}
      href={videoUrl ?? undefined}
      target="_blank"
      rel="noreferrer"
      aria-label={alt ?? name}
      draggable={false}
    >
      <IconPlayerPlay size={36} stroke={1.4} aria-hidden />
    </a>
  );
}

function Caption({ item }: { item: Item }): ReactElement {
  const t = useTexts(mediaTexts);
  return (
    <Box px="sm" py="xs" flex={1}>
      <Group gap={6} wrap="nowrap">
        <Text fw={550} truncate mr="auto" title={item.name}>
          {item.ordinal + 1}. {item.name}
        </Text>
        <StatusBadge tone={item.isMain ? 'good' : 'neutral'}>{t.types[item.type]}</StatusBadge>
      </Group>
      <Text size="xs" c="dimmed" truncate>
        {item.alt ?? t.noAlt}
      </Text>
      <Text size="xs" c="dimmed">
        {useFormat().instant(item.createdAt)}
      </Text>
    </Box>
  );
}

interface MediaSectionProps {
  owner: MediaOwner;
  title: string;
  readOnly: boolean;
}

/** A record's images and videos. Each change is saved as it is made. */
export function MediaSection({ owner, title, readOnly }: MediaSectionProps): ReactElement {
  const t = useTexts(mediaTexts);
  const queryClient = useQueryClient();
  const drawer = useDrawer('media');
  const dragged = useRef<Item>(undefined);
  const path = mediaPath(owner);
  const query = useQuery({
    queryKey: [owner.kind, owner.id, 'media'],
    queryFn: () => bodyOf(api.GET(path, { params: { path: { id: owner.id } } })),
  });
  const { mutate } = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: [owner.kind] }),
  });

  const paramsOf = ({ id: mediaId }: Item) => ({ params: { path: { id: owner.id, mediaId } } });
  const move = (item: Item, ordinal: number): void =>
    mutate(() => api.POST(`${path}/{mediaId}/move`, { ...paramsOf(item), body: { ordinal } }));
  const open = query.data?.items.find(({ id }) => id === drawer.value);
  const isOpen = !readOnly && (open !== undefined || drawer.value === 'video');

  const buttons = (item: Item, count: number): ReactElement => (
    <Group gap={0} px={6} pb={6} wrap="nowrap">
      <OrderButtons
        across
        name={item.name}
        index={item.ordinal}
        count={count}
        onMove={(to) => move(item, to)}
      />
      <Box mr="auto" />
      {!item.isMain && (
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t.makeMain(item.name)}
          title={t.makeMain(item.name)}
          onClick={() => mutate(() => api.POST(`${path}/{mediaId}/main`, paramsOf(item)))}
        >
          <IconStar size={16} aria-hidden />
        </ActionIcon>
      )}
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t.edit(item.name)}
        onClick={() => drawer.open(item.id)}
      >
        <IconPencil size={16} aria-hidden />
      </ActionIcon>
      <DeleteButton
        compact
        name={item.name}
        remove={() => api.DELETE(`${path}/{mediaId}`, paramsOf(item))}
      />
    </Group>
  );

  return (
    <Section
      title={title}
      actions={
        !readOnly &&
        owner.kind !== 'websites' && (
          <Button variant="default" onClick={() => drawer.open('video')}>
            {t.addVideo}
          </Button>
        )
      }
    >
      {!readOnly && <Uploader owner={owner} />}
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            readOnly && <EmptyState icon={IconPhoto} title={t.none} />
          ) : (
            <ol className={classes.grid} aria-label={t.items}>
              {items.map((item) => (
                <Paper
                  key={item.id}
                  component="li"
                  withBorder
                  className={classes.card}
                  draggable={!readOnly}
                  onDragStart={() => (dragged.current = item)}
                  onDragEnd={() => (dragged.current = undefined)}
                  onDragOver={(event) => dragged.current && event.preventDefault()}
                  onDrop={() => dragged.current && move(dragged.current, item.ordinal)}
                >
                  <Picture item={item} />
                  <Caption item={item} />
                  {!readOnly && buttons(item, items.length)}
                </Paper>
              ))}
            </ol>
          )
        }
      </QueryResult>
      <FormDrawer
        drawer={isOpen ? drawer : { ...drawer, value: undefined }}
        title={open?.name ?? t.addVideo}
        size="md"
      >
        {open ? <MediaForm owner={owner} item={open} /> : <VideoForm owner={owner} />}
      </FormDrawer>
    </Section>
  );
}
