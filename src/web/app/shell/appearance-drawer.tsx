import { Drawer, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { clockPreference } from '../../kit/clock-preference';
import { useTexts } from '../../kit/language';
import { usePreference, type Preference } from '../../kit/preferences';
import {
  contentWidthPreference,
  navbarBlurPreference,
  navCollapsedPreference,
  navLayoutPreference,
  semiDarkPreference,
  skinPreference,
  themePreference,
} from '../appearance';
import { frameTexts } from '../texts';
import { isMobileDevice, useNavigationMode } from './navigation-mode';
import { shellTexts } from './texts';

interface ChoiceProps<Option extends string> {
  label: string;
  preference: Preference<Option>;
  names: Record<Option, string>;
}

function Choice<Option extends string>({
  label,
  preference,
  names,
}: ChoiceProps<Option>): ReactElement {
  const chosen = usePreference(preference);
  return (
    <div>
      <Text fw={500} mb={4}>
        {label}
      </Text>
      <SegmentedControl
        fullWidth
        aria-label={label}
        data={preference.options.map((value) => ({ value, label: names[value] }))}
        value={chosen}
        onChange={preference.set}
      />
    </div>
  );
}

interface FlagProps {
  label: string;
  preference: Preference<'true' | 'false'>;
}

function Flag({ label, preference }: FlagProps): ReactElement {
  const on = usePreference(preference) === 'true';
  return (
    <Switch label={label} checked={on} onChange={() => preference.set(on ? 'false' : 'true')} />
  );
}

interface AppearanceDrawerProps {
  opened: boolean;
  onClose: () => void;
}

export function AppearanceDrawer({ opened, onClose }: AppearanceDrawerProps): ReactElement {
  const { appearance: texts, close } = useTexts(shellTexts);
  const { theme, themes } = useTexts(frameTexts);
  const mode = useNavigationMode();

  return (
    <Drawer
      opened={opened}
      onClose={onClose}
      position="right"
      size={340}
      title={
        <Text component="span" fw={600} size="lg">
          {texts.label}
        </Text>
      }
      closeButtonProps={{ 'aria-label': close }}
      // Faint, so that each choice can be seen to take effect.
      overlayProps={{ backgroundOpacity: 0.1 }}
    >
      <Stack>
        <Text c="dimmed">{texts.keptHere}</Text>
        <Choice label={theme} preference={themePreference} names={themes} />
        <Choice label={texts.skin} preference={skinPreference} names={texts.skins} />
        {!isMobileDevice && (
          <Choice
            label={texts.navLayout}
            preference={navLayoutPreference}
            names={texts.navLayouts}
          />
        )}
        <Choice
          label={texts.contentWidth}
          preference={contentWidthPreference}
          names={texts.contentWidths}
        />
        <Choice label={texts.clock} preference={clockPreference} names={texts.clocks} />
        {mode === 'sidebar' && <Flag label={texts.collapsed} preference={navCollapsedPreference} />}
        {mode !== 'horizontal' && <Flag label={texts.semiDark} preference={semiDarkPreference} />}
        <Flag label={texts.navbarBlur} preference={navbarBlurPreference} />
      </Stack>
    </Drawer>
  );
}
