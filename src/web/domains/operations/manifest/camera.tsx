import { Alert, Button, Text } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import classes from './manifest.module.css';
import { manifestTexts } from './texts';

const LOOK_EVERY_MS = 150;

/** A voucher that stays in view is one scan. It must have been away this long to count again. */
const AWAY_MS = 2500;

const FRAME_WIDTH = 640;

/** Reads QR codes from the back camera for as long as it is on the screen. No picture leaves the phone. */
export function Camera({ onCode }: { onCode: (code: string) => void }): ReactElement {
  const t = useTexts(manifestTexts);
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const report = useEffectEvent(onCode);

  useEffect(() => {
    const stopped = new AbortController();
    const last = { code: '', seenAt: 0 };

    async function watch(view: HTMLVideoElement): Promise<void> {
      const { default: decode } = await import('jsqr');
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment' },
      });
      const frame = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
      try {
        view.srcObject = stream;
        while (frame && !stopped.signal.aborted) {
          await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
          if (view.videoWidth === 0) continue;
          const [width, height] = [
            FRAME_WIDTH,
            Math.round((FRAME_WIDTH * view.videoHeight) / view.videoWidth),
          ];
          Object.assign(frame.canvas, { width, height });
          frame.drawImage(view, 0, 0, width, height);
          const code = decode(frame.getImageData(0, 0, width, height).data, width, height, {
            inversionAttempts: 'dontInvert',
          })?.data;
          if (!code) continue;
          if (code !== last.code || performance.now() - last.seenAt > AWAY_MS) report(code);
          Object.assign(last, { code, seenAt: performance.now() });
        }
      } finally {
        for (const track of stream.getTracks()) track.stop();
      }
    }

    if (!hasFailed && video.current) watch(video.current).catch(() => setFailed(true));
    return () => stopped.abort();
  }, [hasFailed]);

  return hasFailed ? (
    <Alert color="red">
      <Text>{isSecureContext ? t.noCamera : t.needsHttps}</Text>
      {isSecureContext && (
        <Button variant="default" h={44} mt="xs" onClick={() => setFailed(false)}>
          {t.cameraAgain}
        </Button>
      )}
    </Alert>
  ) : (
    <video
      ref={video}
      className={classes.camera}
      aria-label={t.camera}
      autoPlay
      muted
      playsInline
    />
  );
}
