import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import classes from './editor.module.css';
import type { SectionEntry } from './sections';
import { editorTexts } from './texts';

function Mark({ complete }: { complete: boolean }): ReactElement {
  const t = useTexts(editorTexts);
  const Icon = complete ? IconCircleCheckFilled : IconCircleDashed;
  return (
    <Icon
      size={16}
      role="img"
      aria-label={complete ? t.complete : t.incomplete}
      color={`var(--mantine-color-${complete ? 'success' : 'dimmed'})`}
    />
  );
}

interface SectionLinksProps {
  productId: string;
  sections: SectionEntry[];
  current: SectionEntry;
  /** Undefined until it is known. */
  complete: Partial<Record<SectionEntry['key'], boolean>> | undefined;
}

export function SectionLinks(props: SectionLinksProps): ReactElement {
  const { productId, sections, current, complete } = props;
  const t = useTexts(editorTexts);
  const language = useLanguage();
  const nav = useRef<HTMLElement>(null);

  const hasMarks = complete !== undefined;

  // On a phone the links are one row that scrolls, and the open one may be off its end.
  useEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>('[data-current="true"]');
    if (link) nav.current?.scrollTo({ left: link.offsetLeft - 48 });
  }, [current, hasMarks]);

  return (
    <nav ref={nav} aria-label={t.sections} className={classes.sections}>
      {sections.map((section) => (
        <PathLink
          key={section.key}
          to={`/products/${productId}/editor?section=${section.key}`}
          className={classes.section}
          data-current={section === current}
          data-apart={section.startsGroup}
        >
          {section.label[language]}
          {complete && section.key in complete && (
            <Mark complete={complete[section.key] === true} />
          )}
        </PathLink>
      ))}
    </nav>
  );
}
