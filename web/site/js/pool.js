// Gives every request a worker to itself, so that a long one never holds up a short one.

/** @import { Reply } from './host.js' */
/** @import { Message, Request } from './worker.js' */

const MAX_IDLE = 4;
/** Only ending a worker can stop its work. Most requests are over sooner than another could start, so they get this long. */
const GRACE_MS = 100;

/** Workers that have failed, perhaps before they were given any work. @type {WeakSet<Worker>} */
const failed = new WeakSet();

/** @param {WebAssembly.Module} module */
function start(module) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => failed.add(worker));
  worker.postMessage(module);
  return worker;
}

/** The workers of one module. */
export class Pool {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #compiled;
  #url;

  /** @param {string} file */
  constructor(file) {
    this.#url = new URL(`../${file}`, import.meta.url);
  }

  /** One compilation serves every worker. If it fails, the next request tries again. */
  compile() {
    this.#compiled ??= fetch(this.#url)
      // Streaming would need the host to know the media type.
      .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
      .catch((cause) => {
        this.#compiled = undefined;
        throw new Error('the solver could not be loaded. Check the connection, or reload the page', { cause });
      });
    return this.#compiled;
  }

  /**
   * @param {Request} request
   * @param {(report: string) => void} onProgress
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async run(request, onProgress, signal) {
    const module = await this.compile();
    signal?.throwIfAborted();
    const worker = this.#take(module);
    return new Promise((resolve, reject) => {
      let ending = 0;
      const abort = () => {
        ending = setTimeout(() => release(false), GRACE_MS);
        reject(signal?.reason);
      };
      /** @param {boolean} isSound */
      const release = (isSound) => {
        clearTimeout(ending);
        signal?.removeEventListener('abort', abort);
        worker.onmessage = worker.onerror = null;
        if (isSound && this.#idle.length < MAX_IDLE) this.#idle.push(worker);
        else worker.terminate();
      };
      signal?.addEventListener('abort', abort);
      worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
        if ('progress' in data) return void (signal?.aborted || onProgress(data.progress));
        release(true);
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        release(false);
        reject(new Error(event.message ? `the solver stopped: ${event.message}` : 'the solver could not be started. Reload the page'));
      };
      worker.postMessage(request);
    });
  }

  /** The worker that was used last, since it is warm. One more is kept ready. @param {WebAssembly.Module} module */
  #take(module) {
    let worker = this.#idle.pop();
    while (worker && failed.has(worker)) worker = this.#idle.pop();
    worker ??= start(module);
    if (this.#idle.length === 0) this.#idle.push(start(module));
    return worker;
  }
}
