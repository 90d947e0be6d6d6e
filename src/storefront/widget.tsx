import type { CSSProperties, ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { type Booking, BookingPanel } from './booking-panel';
import { type Site, SiteContext, useSite, withTools } from './site';

interface WidgetProps {
  /** Of the widget itself, below the language. */
  path: string;
  /** Missing while the product is off sale. */
  product?: { title: string; booking: Booking };
  /** The hash of each asset's content, by file name. */
  assets: Record<'site.css' | 'site.js' | 'widget-frame.js', { hash: string }>;
}

function Widget({ path, product, assets }: WidgetProps): ReactElement {
  const { name, color, locale, base, t } = useSite();
  const asset = (file: keyof typeof assets): string => `${base}/${file}?${assets[file].hash}`;
  return (
    <html
      className="widget"
      lang={locale.toLowerCase()}
      style={{ '--brand': color } as CSSProperties}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{product?.title ?? name}</title>
        <link rel="stylesheet" href={asset('site.css')} />
        <script type="module" src={asset('site.js')} />
        <script type="module" src={asset('widget-frame.js')} />
      </head>
      <body>
        <main>
          {product ? (
            <BookingPanel {...product.booking} embeddedAt={path} />
          ) : (
            <p className="panel">{t('nothing')}</p>
          )}
        </main>
      </body>
    </html>
  );
}

/** A product's booking panel with nothing around it, for a frame on another site. */
export function renderWidget(site: Site, props: WidgetProps): string {
  return `<!doctype html>${renderToStaticMarkup(
    <SiteContext value={withTools(site)}>
      <Widget {...props} />
    </SiteContext>,
  )}`;
}
