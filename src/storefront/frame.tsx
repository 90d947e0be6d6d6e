import type { CSSProperties, ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  addressOf,
  FormContext,
  SiteContext,
  useSite,
  withTools,
  type FormState,
  type Query,
  type Site,
} from './site';
import { say } from './words';

export interface Page {
  title: string;
  description?: string | null;
  image?: string | null;
  /** Structured data for search engines, in the schema.org vocabulary. */
  data?: object;
  /** Tells search engines not to index the page. */
  isPrivate?: boolean;
  /** The query parameters that are kept when the guest changes language. */
  query?: Query;
  body: ReactElement;
  form?: FormState;
}

/**
 * The hash of each asset's content, by file name. It goes into the asset's address, so that
 * browsers can cache the file.
 */
export type Assets = Record<'site.css' | 'site.js', string>;

interface FrameProps {
  page: Page;
  path: string;
  assets: Assets;
}

function Head({ page, path, assets }: FrameProps): ReactElement {
  const { name, color, logo, locale, locales, base, url, mode } = useSite();
  const { title, description, image, data } = page;
  const isListed = mode === 'LIVE' && !page.isPrivate;
  const canonical = addressOf({ base: url, locale }, path);
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title.includes(name) ? title : `${title} · ${name}`}</title>
      {description && <meta name="description" content={description} />}
      <meta name="theme-color" content={color} />
      <link rel="icon" href={logo ?? 'data:,'} />
      <link rel="stylesheet" href={`${base}/site.css?${assets['site.css']}`} />
      <script type="module" src={`${base}/site.js?${assets['site.js']}`} />
      {!isListed && <meta name="robots" content="noindex" />}
      {isListed && (
        <>
          <link rel="canonical" href={canonical} />
          {locales.map((each) => (
            <link
              key={each}
              rel="alternate"
              hrefLang={each.toLowerCase()}
              href={addressOf({ base: url, locale: each }, path)}
            />
          ))}
          <link rel="alternate" hrefLang="x-default" href={url + path} />
          <meta property="og:title" content={title} />
          <meta property="og:url" content={canonical} />
          {image && <meta property="og:image" content={new URL(image, url).href} />}
          {data && (
            <script
              type="application/ld+json"
              dangerouslySetInnerHTML={{
                __html: JSON.stringify({
                  '@context': 'https://schema.org',
                  url: canonical,
                  ...data,
                }).replaceAll('<', '\\u003c'),
              }}
            />
          )}
        </>
      )}
    </head>
  );
}

function Top({ page, path }: FrameProps): ReactElement {
  const { name, logo, locale, locales, base, mode, t, to } = useSite();
  return (
    <header>
      {mode === 'PREVIEW' && <p className="banner">{t('preview')}</p>}
      <div className="top">
        <nav className="wrap row" aria-label={name}>
          <a className="name" href={mode === 'OFFLINE' ? undefined : to('')}>
            {logo && <img src={logo} alt="" />}
            {name}
          </a>
          {mode !== 'OFFLINE' && <a href={to('/search')}>{t('search')}</a>}
          {locales.length > 1 && (
            <details className="languages">
              <summary aria-label={`${locale}: ${t('guideLanguages')}`}>{locale}</summary>
              <ul>
                {locales.map((each) => (
                  <li key={each}>
                    <a
                      lang={each.toLowerCase()}
                      href={addressOf({ base, locale: each }, path, page.query)}
                    >
                      {say(each, 'ownName')}
                    </a>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </nav>
      </div>
    </header>
  );
}

function Bottom(): ReactElement {
  const { name, licenseNumber, pages, mode, t, to } = useSite();
  const links = [
    { name: t('contact'), path: '/contact' },
    { name: t('newsletter'), path: '/subscribe' },
    ...pages,
  ];
  return (
    <footer className="bottom">
      <div className="wrap flow">
        {mode !== 'OFFLINE' && (
          <ul className="row">
            {links.map((link) => (
              <li key={link.path}>
                <a href={to(link.path)}>{link.name}</a>
              </li>
            ))}
          </ul>
        )}
        <p className="quiet">
          {[name, licenseNumber && t('license', { number: licenseNumber })]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
    </footer>
  );
}

export function renderPage(site: Site, props: FrameProps): string {
  const { body, form = { values: {}, faults: {} } } = props.page;
  return `<!doctype html>${renderToStaticMarkup(
    <SiteContext value={withTools(site)}>
      <html lang={site.locale.toLowerCase()} style={{ '--brand': site.color } as CSSProperties}>
        <Head {...props} />
        <body>
          <Top {...props} />
          <main>
            <FormContext value={form}>{body}</FormContext>
          </main>
          <Bottom />
        </body>
      </html>
    </SiteContext>,
  )}`;
}
