import type { ReactElement } from 'react';

const SHAPES = {
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3.5 2',
  calendar: 'M4 6h16v14H4zM8 3v5m8-5v5M8.5 14l2.5 2.5 4.5-5',
  card: 'M3 6h18v12H3zm0 4h18M7 14.5h3',
  speech: 'M4 5h16v11h-8l-4 4v-4H4zm4 4h8m-8 3h5',
  bolt: 'M13 3 5 13.5h6L10.5 21 19 10h-6z',
  pin: 'M12 21c4.5-4.5 7-8 7-11a7 7 0 0 0-14 0c0 3 2.5 6.5 7 11zm0-13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  tick: 'm5 12.5 4.5 4.5L19 7',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20',
  pictures: 'M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 4.5M16 9h.01',
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={SHAPES[name]} />
    </svg>
  );
}
