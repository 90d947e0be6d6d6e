import { useDebouncedValue, useMediaQuery } from '@mantine/hooks';
import { usePreference } from '../../kit/preferences';
import { navLayoutPreference } from '../appearance';

/** The drawer is the vertical navigation, laid over a screen too narrow to have it alongside. */
export type NavigationMode = 'sidebar' | 'drawer' | 'horizontal';

const WIDE_SCREEN = '(min-width: 1280px)';
const BACK_TO_VERTICAL_MS = 500;

export const isMobileDevice = /Android|iPhone|iPad|Mobile/.test(navigator.userAgent);

export function useNavigationMode(): NavigationMode {
  const wantsHorizontal = usePreference(navLayoutPreference) === 'horizontal' && !isMobileDevice;
  const isWide = useMediaQuery(WIDE_SCREEN, true, { getInitialValueInEffect: false });
  const [wasWide] = useDebouncedValue(isWide, BACK_TO_VERTICAL_MS);

  if (wantsHorizontal && (isWide || wasWide)) return 'horizontal';
  return isWide ? 'sidebar' : 'drawer';
}
