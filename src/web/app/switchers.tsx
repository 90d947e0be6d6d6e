import { ActionIcon, Menu } from '@mantine/core';
import { IconCheck, IconDeviceDesktop, IconLanguage, IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { languagePreference, useTexts } from '../kit/language';
import { LANGUAGE_NAMES } from '../kit/language-names';
import { usePreference, type Preference } from '../kit/preferences';
import { themePreference } from './appearance';
import { frameTexts } from './texts';

const THEME_ICONS = { light: IconSun, dark: IconMoon, system: IconDeviceDesktop };

interface SwitcherProps<Option extends string> {
  label: string;
  icon: ReactNode;
  preference: Preference<Option>;
  names: Record<Option, ReactNode>;
}

function Switcher<Option extends string>({
  label,
  icon,
  preference,
  names,
}: SwitcherProps<Option>): ReactElement {
  const chosen = usePreference(preference);
  return (
    <Menu position="bottom-end" width={160}>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={label}>
          {icon}
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {preference.options.map((option) => (
          <Menu.Item
            key={option}
            aria-current={option === chosen}
            rightSection={option === chosen && <IconCheck size={16} />}
            onClick={() => preference.set(option)}
          >
            {names[option]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function LanguageSwitcher(): ReactElement {
  return (
    <Switcher
      label={useTexts(frameTexts).language}
      icon={<IconLanguage size={20} stroke={1.6} />}
      preference={languagePreference}
      names={{
        en: <span lang="en">{LANGUAGE_NAMES.en}</span>,
        tr: <span lang="tr">{LANGUAGE_NAMES.tr}</span>,
      }}
    />
  );
}

export function ThemeSwitcher(): ReactElement {
  const texts = useTexts(frameTexts);
  const Icon = THEME_ICONS[usePreference(themePreference)];
  return (
    <Switcher
      label={texts.theme}
      icon={<Icon size={20} stroke={1.6} />}
      preference={themePreference}
      names={texts.themes}
    />
  );
}
