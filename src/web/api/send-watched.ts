/** `fetch`, for an upload: only XMLHttpRequest tells how much of a body has gone. */
export async function sendWatched(
  request: Request,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Response> {
  const body = await request.arrayBuffer();
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(request.method, request.url);
    request.headers.forEach((value, name) => call.setRequestHeader(name, value));
    call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    call.onload = () => resolve(new Response(call.responseText, { status: call.status }));
    call.onerror = call.onabort = () => reject(new Error('The upload was cut off'));
    signal.addEventListener('abort', () => call.abort());
    call.send(body);
  });
}
