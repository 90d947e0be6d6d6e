import { IconPhoto } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { runtime } from '../../api/runtime';
import classes from './media.module.css';

/** A record's name in a list, after its main image. */
export function WithThumbnail({
  thumbnail,
  children,
}: {
  thumbnail: string | null;
  children: ReactNode;
}): ReactElement {
  return (
    <span className={classes.named}>
      {thumbnail ? (
        <img src={runtime.apiBaseUrl + thumbnail} alt="" loading="lazy" />
      ) : (
        <span>
          <IconPhoto size={16} stroke={1.4} aria-hidden />
        </span>
      )}
      <span>{children}</span>
    </span>
  );
}
