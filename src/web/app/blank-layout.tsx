import { Group } from '@mantine/core';
import { Outlet } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { Brand } from './brand';
import { DemoBanner } from './demo-banner';
import classes from './frame.module.css';
import { LanguageSwitcher, ThemeSwitcher } from './switchers';

/** Centres its page in a column; the page chooses its own width with `maw`. */
export function BlankLayout({ children = <Outlet /> }: { children?: ReactNode }): ReactElement {
  return (
    <div className={classes.blank}>
      <DemoBanner />
      <Group component="header" h={56} px="md" gap={4}>
        <Brand />
        <Group gap={4} ml="auto">
          <LanguageSwitcher />
          <ThemeSwitcher />
        </Group>
      </Group>
      <main className={classes.blankMain} tabIndex={-1}>
        {children}
      </main>
      <svg className={classes.dunes} viewBox="0 0 1440 120" preserveAspectRatio="none" aria-hidden>
        <path d="M0 70C180 20 340 10 560 52s420 40 580 4 230-30 300-14v78H0z" />
        <path d="M0 96c220-30 380 10 620-6s380-56 560-30 200 30 260 26v34H0z" />
      </svg>
    </div>
  );
}
