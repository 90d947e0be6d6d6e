import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

// Every scale keeps to WCAG AA at the shades that Mantine picks: 7 carries white text and reads on
// a light surface, 9 reads on 1 and 2, and 3 and 4 read on a dark surface.
// prettier-ignore
const colors = {
  brand: ['#edf8f7', '#d9f0ed', '#b8e2dd', '#8bd0c9', '#5cbdb5', '#2fa19b', '#137f7d', '#0b6b6b', '#0a5758', '#0a4547'],
  gray: ['#f9f8f6', '#f2f0ec', '#e9e6e0', '#e0dcd5', '#cdc8bf', '#a09a90', '#69645c', '#57534c', '#3d3a35', '#262421'],
  dark: ['#e6e8e6', '#c4c9c7', '#a3aba9', '#77817f', '#364040', '#2a3333', '#212929', '#192020', '#131919', '#0d1212'],
  green: ['#eff9f0', '#dcf2df', '#bfe6c6', '#95d6a3', '#6ac281', '#3fa65e', '#268245', '#1d7139', '#185c30', '#144b28'],
  yellow: ['#fff8e8', '#fdeec8', '#fbdf9d', '#f8cb6b', '#f5b53d', '#dd9617', '#a5670a', '#8c5608', '#744609', '#5f390b'],
  red: ['#fef3f1', '#fde4e0', '#fbcdc6', '#f8aca1', '#f48d80', '#e55c4c', '#cb3a2b', '#b32c20', '#94251c', '#7a211a'],
  blue: ['#f0f5fe', '#e0eafc', '#c5d8f9', '#a1bff4', '#7fa8ef', '#5283e2', '#3567cf', '#2855b5', '#234692', '#1f3a75'],
} satisfies Record<string, MantineColorsTuple>;

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  colors,
  primaryColor: 'brand',
  primaryShade: { light: 7, dark: 6 },
  black: '#1f2423',
  fontFamily: FONT,
  fontSizes: { xs: '0.75rem', sm: '0.875rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1.125rem', lineHeight: '1.35' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
      h4: { fontSize: '0.875rem', lineHeight: '1.45' },
    },
  },
  defaultRadius: 'md',
  radius: { md: '0.4375rem', lg: '0.625rem' },
  cursorType: 'pointer',
  respectReducedMotion: true,
  // Plain objects, not `Button.extend()`: importing a component here would load it on every page.
  components: {
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm' },
      styles: { root: { textTransform: 'none', letterSpacing: 0, fontWeight: 550 } },
      vars: () => ({ root: { '--badge-fz': '0.75rem' } }),
    },
    Button: { styles: { root: { fontWeight: 550 } } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    Paper: { defaultProps: { radius: 'lg' } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: {
      defaultProps: { openDelay: 300, events: { hover: true, focus: true, touch: false } },
    },
  },
});

/** In the dark, a light variant is a tint of its colour, which stays distinct on any surface. */
const darkTints = Object.keys(colors).flatMap((name): [string, string][] => {
  const variable = `--mantine-color-${name}`;
  const tint = (share: number): string =>
    `color-mix(in srgb, var(${variable}-5) ${share}%, var(--mantine-color-dark-7))`;
  return [
    [`${variable}-light`, tint(18)],
    [`${variable}-light-hover`, tint(26)],
    [`${variable}-light-color`, `var(${variable}-2)`],
    [`${variable}-outline`, `var(${variable}-3)`],
  ];
});

export const cssVariablesResolver: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-error': 'var(--mantine-color-red-7)',
    '--mantine-color-success': 'var(--mantine-color-green-7)',
    '--mantine-color-placeholder': '#767168',
  },
  dark: {
    ...Object.fromEntries(darkTints),
    '--mantine-color-error': 'var(--mantine-color-red-4)',
    '--mantine-color-success': 'var(--mantine-color-green-4)',
    '--mantine-color-placeholder': '#8f9896',
  },
});
