import type { ReactElement, ReactNode } from 'react';
import { Icon } from './icons';
import { useSite } from './site';

export interface Gallery {
  pictures: { src: string; alt: string | null }[];
  videos: string[];
}

export function Pictures({ pictures }: Pick<Gallery, 'pictures'>): ReactElement {
  return (
    <div className="pictures">
      {pictures.map(({ src, alt }, index) => (
        <img key={index} src={src} alt={alt ?? ''} loading="lazy" />
      ))}
    </div>
  );
}

/** A strip on a phone and a mosaic on a wide screen. The browser itself opens the popover with them all. */
export function Mosaic({ pictures }: Pick<Gallery, 'pictures'>): ReactNode {
  const { t } = useSite();
  if (pictures.length === 0) return null;
  const fitting = [5, 3, 2].find((count) => count <= pictures.length) ?? 1;
  return (
    <div className="mosaic">
      <div className={`gallery of-${fitting}`} role="group" aria-label={t('pictures')} tabIndex={0}>
        {pictures.map(({ src, alt }, index) => (
          <img key={index} src={src} alt={alt ?? ''} loading={index > 0 ? 'lazy' : undefined} />
        ))}
      </div>
      {pictures.length > 1 && (
        <>
          <button type="button" popoverTarget="pictures">
            <Icon name="pictures" /> {t('pictures')} ({pictures.length})
          </button>
          <div id="pictures" popover="auto">
            <button type="button" popoverTarget="pictures" popoverTargetAction="hide">
              {t('closePictures')}
            </button>
            <Pictures pictures={pictures} />
          </div>
        </>
      )}
    </div>
  );
}

export function Videos({ videos }: Pick<Gallery, 'videos'>): ReactElement[] {
  const { t } = useSite();
  return videos.map((href) => (
    <p className="row" key={href}>
      <a href={href} rel="noopener noreferrer nofollow">
        {t('video')}
      </a>
    </p>
  ));
}
