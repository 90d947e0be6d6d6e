import '@mantine/spotlight/styles.css';
import { Loader, Text } from '@mantine/core';
import { createSpotlight, Spotlight, useSpotlight } from '@mantine/spotlight';
import { IconArrowRight, IconSearch } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { usePaletteResults } from './palette-results';
import { searchTexts } from './texts';

const LIST_ID = 'palette-results';
const MAX_QUERY_LENGTH = 200;

const [store, palette] = createSpotlight();

export const openPalette = palette.open;

function optionId(index: number): string {
  return `${LIST_ID}-${index}`;
}

export function CommandPalette(): ReactElement {
  const texts = useTexts(searchTexts);
  const navigate = useNavigate();
  const { opened, query, selected } = useSpotlight(store);
  const { groups, searching, failed } = usePaletteResults(query);
  const hits = groups.flatMap((group) => group.hits);
  const firstTarget = hits[0]?.to;

  // Spotlight selects the first result on typing, which is before the server's have arrived.
  useEffect(() => {
    if (opened) store.updateState((state) => ({ ...state, selected: 0 }));
  }, [opened, firstTarget]);

  const emptyStatus = searching ? texts.searching : texts.nothing;
  const status = failed ? texts.failed : hits.length === 0 && emptyStatus;

  return (
    <Spotlight.Root
      store={store}
      shortcut={null}
      // With no transition, the box has the focus before the next key arrives.
      transitionProps={{ duration: 0 }}
      styles={{ actionDescription: { opacity: 1 } }}
      scrollable={hits.length > 7}
      attributes={{ content: { 'aria-label': texts.label } }}
    >
      <Spotlight.Search
        role="combobox"
        aria-label={texts.placeholder}
        aria-expanded={hits.length > 0}
        aria-controls={LIST_ID}
        aria-activedescendant={hits[selected] && optionId(selected)}
        placeholder={texts.placeholder}
        maxLength={MAX_QUERY_LENGTH}
        leftSection={<IconSearch size={20} stroke={1.6} />}
        rightSection={searching && <Loader size="xs" />}
      />
      {hits.length > 0 && (
        <Spotlight.ActionsList id={LIST_ID} role="listbox" aria-label={texts.label}>
          {groups.map((group) => (
            <Spotlight.ActionsGroup
              key={group.label}
              role="group"
              label={group.label}
              aria-label={group.label}
            >
              {group.hits.map((hit) => {
                const index = hits.indexOf(hit);
                const Icon = hit.icon ?? IconArrowRight;
                return (
                  <Spotlight.Action
                    key={hit.to}
                    renderRoot={(props) => <button {...props} id={optionId(index)} />}
                    role="option"
                    aria-selected={index === selected}
                    data-selected={index === selected || undefined}
                    label={hit.title}
                    description={hit.description}
                    leftSection={<Icon size={18} stroke={1.6} />}
                    onClick={() => void navigate({ href: hit.to })}
                  />
                );
              })}
            </Spotlight.ActionsGroup>
          ))}
        </Spotlight.ActionsList>
      )}
      <Text role="status" c="dimmed" ta="center" p={status ? 'md' : 0}>
        {status}
      </Text>
    </Spotlight.Root>
  );
}
