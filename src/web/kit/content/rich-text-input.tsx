import '@mantine/tiptap/styles.css';
import { Input } from '@mantine/core';
import { Link, RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../language';
import classes from './content.module.css';
import { contentTexts } from './texts';

/** Only what the server's sanitizer keeps, so that saving changes nothing. */
const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [2, 3] },
    code: false,
    codeBlock: false,
    strike: false,
    horizontalRule: false,
    link: false,
    trailingNode: false,
  }),
  Link.configure({ defaultProtocol: 'https' }),
];

export interface RichTextInputProps {
  label: string;
  description?: ReactNode;
  error?: ReactNode;
  lang: string;
  readOnly: boolean;
  'data-path'?: string;
  value: string;
  onChange?: (html: string) => void;
}

export function RichTextInput({
  value,
  onChange,
  readOnly,
  lang,
  ...wrapper
}: RichTextInputProps): ReactElement {
  const { editor: labels } = useTexts(contentTexts);
  const shown = useRef(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value,
    editable: !readOnly,
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: {
        role: 'textbox',
        'aria-label': wrapper.label,
        'aria-multiline': 'true',
        'aria-readonly': String(readOnly),
        lang,
      },
    },
    onUpdate: ({ editor: changed }) => {
      shown.current = changed.isEmpty ? '' : changed.getHTML();
      onChange?.(shown.current);
    },
  });

  // A value from outside, such as an accepted translation, replaces the text.
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  return (
    <Input.Wrapper {...wrapper} labelElement="div">
      <RichTextEditor
        editor={editor}
        labels={labels}
        variant="subtle"
        className={classes.editor}
        my={4}
      >
        {!readOnly && (
          <RichTextEditor.Toolbar>
            <RichTextEditor.ControlsGroup>
              <RichTextEditor.Bold />
              <RichTextEditor.Italic />
              <RichTextEditor.Underline />
              <RichTextEditor.H2 />
              <RichTextEditor.H3 />
              <RichTextEditor.BulletList />
              <RichTextEditor.OrderedList />
              <RichTextEditor.Link />
              <RichTextEditor.Unlink />
            </RichTextEditor.ControlsGroup>
          </RichTextEditor.Toolbar>
        )}
        <RichTextEditor.Content />
      </RichTextEditor>
    </Input.Wrapper>
  );
}
