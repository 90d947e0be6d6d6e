import type { Message } from '../../../shared/message';
import { useLanguage } from '../language';

/** A message that rewords itself when the language changes, even while it is held in state. */
export function Worded({ message }: { message: Message }): string {
  return message.text(useLanguage());
}
