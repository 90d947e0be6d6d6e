import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { INTL_LOCALES } from '../shared/format';
import type { Locale } from '../shared/language';
import { CURRENCIES } from '../shared/money';
import { remembered } from '../shared/remembered';
import { Icon } from './icons';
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
import type { Paths } from './slugs';
import { say } from './words';

export interface Page {
  title: string;
  description?: string | null;
  image?: string | null;
  /** Structured data for search engines, in the schema.org vocabulary. */
  data?: object;
  /** Tells search engines not to index the page. */
  isPrivate?: boolean;
  /** For a page whose path differs by language. */
  paths?: Paths;
  /** The query parameters that are kept when the guest changes language or currency. */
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

const currencyName = remembered(
  (currency: string, locale: Locale) =>
    new Intl.DisplayNames(INTL_LOCALES[locale], { type: 'currency' }).of(currency) ?? '',
);

function Head({ page, path, assets }: FrameProps): ReactElement {
  const { name, color, logo, locale, locales, base, url, mode } = useSite();
  const { title, description, image, data, paths } = page;
  const isListed = mode === 'LIVE' && !page.isPrivate;
  const canonical = addressOf({ base: url, locale }, paths?.[locale] ?? path);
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
              href={addressOf({ base: url, locale: each }, paths?.[each] ?? path)}
            />
          ))}
          <link
            rel="alternate"
            hrefLang="x-default"
            href={url + (paths?.[locales[0] ?? locale] ?? path)}
          />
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

/** A guest's own pages show only what is charged, and without exchange rates there is nothing to pick. */
function Currencies({ page, path }: FrameProps): ReactNode {
  const { exchange, locale, t, to } = useSite();
  const offered = CURRENCIES.filter((each) => exchange?.rates[each]);
  if (!exchange || offered.length < 2 || page.isPrivate) return null;
  return (
    <details className="menu" name="menu">
      <summary aria-label={`${exchange.picked}: ${t('pickCurrency')}`}>{exchange.picked}</summary>
      <ul>
        {offered.map((currency) => (
          <li key={currency}>
            <a
              rel="nofollow"
              aria-current={currency === exchange.picked}
              href={to(page.paths?.[locale] ?? path, { ...page.query, currency })}
            >
              {currency} <span className="quiet">{currencyName(currency, locale)}</span>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Top(props: FrameProps): ReactElement {
  const { page, path } = props;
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
          {mode !== 'OFFLINE' && (
            <a className="find" href={to('/search')}>
              <Icon name="search" />
              <span>{t('search')}</span>
            </a>
          )}
          <Currencies {...props} />
          {locales.length > 1 && (
            <details className="menu" name="menu">
              <summary aria-label={`${locale}: ${t('guideLanguages')}`}>{locale}</summary>
              <ul>
                {locales.map((each) => (
                  <li key={each}>
                    <a
                      lang={each.toLowerCase()}
                      aria-current={each === locale}
                      href={addressOf(
                        { base, locale: each },
                        page.paths?.[each] ?? path,
                        page.query,
                      )}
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
