// Carries requests to WebAssembly, and replies as `stepladder serve` would. It takes the place of web/page/js/transport.js.

import { rasterised } from './png.js';
import { Pool } from './pool.js';

/** As in `stepladder serve`. */
const MAX_MEBIBYTES = 2;

/** The first module is small, and has what a tab needs when it opens. The whole one is loaded when a route is missing there. */
const [first, whole] = [new Pool('first-screen.wasm'), new Pool('stepladder.wasm')];
/** @type {Set<string>} */
const missingRoutes = new Set();

// The first request will report a failure. The copy for offline use waits, so as not to slow the first screen.
first
  .compile()
  .then(() => navigator.serviceWorker?.register('offline.js'))
  .catch(() => {});

/**
 * @param {string} route @param {Blob | string} body @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function send(route, body, signal) {
  if (body instanceof Blob) {
    const error = `the request is larger than the limit of ${MAX_MEBIBYTES} MiB`;
    if (body.size > MAX_MEBIBYTES << 20) return Response.json({ error }, { status: 413 });
    return ask(route, new Uint8Array(await body.arrayBuffer()), signal);
  }
  const request = JSON.parse(body);
  if (request.format !== 'png') return ask(route, body, signal);
  const svg = await ask(route, JSON.stringify({ ...request, format: 'svg' }), signal);
  return svg.ok ? new Response(await rasterised(await svg.blob())) : svg;
}

/**
 * A request that reports progress is answered at once, with lines of JSON of which the last will be its reply.
 * @param {string} route @param {Uint8Array | string} body @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
function ask(route, body, signal) {
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController<Uint8Array> | undefined} */
    let lines;
    /** @param {string} report */
    const onProgress = (report) => {
      if (!lines) resolve(new Response(new ReadableStream({ start: (controller) => (lines = controller) })));
      lines?.enqueue(new TextEncoder().encode(`${report}\n`));
    };
    run({ route, body }, onProgress, signal).then(
      (reply) => {
        if (!lines) return resolve(new Response(reply.body, { status: reply.status, headers: { 'content-type': reply.mediaType } }));
        lines.enqueue(reply.body);
        lines.close();
      },
      (error) => (lines ? lines.error(error) : reject(error)),
    );
  });
}

/** @type {Pool['run']} */
async function run(request, onProgress, signal) {
  if (!missingRoutes.has(request.route)) {
    const reply = await first.run(request, onProgress, signal);
    if (reply.status !== 404) return reply;
    missingRoutes.add(request.route);
  }
  return whole.run(request, onProgress, signal);
}
