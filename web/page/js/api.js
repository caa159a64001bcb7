// Asks the server. Aborting a request closes its connection, which is what stops the work.

/** @import { SearchProgress, SearchResult } from './types.js' */

/** More than any server takes, so the start of a huge file is refused just as the whole would be. */
const MAX_SENT = 33 << 20;

/** @param {string} route @param {object} body a Blob goes as it is, anything else as JSON @param {AbortSignal} [signal] */
export async function post(route, body, signal) {
  const bytes = body instanceof Blob ? body.slice(0, MAX_SENT) : JSON.stringify(body);
  const sent = fetch(`api/${route}`, { method: 'POST', body: bytes, signal });
  const response = await sent.catch(() => {
    throw new Error('the server does not answer. Is "stepladder serve" still running?');
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** A line of requests of which only the latest matters. */
export class Asker {
  /** @type {AbortController | null} */
  #latest = null;
  #onError;
  #region;

  /** @param {(error: unknown) => void} onError @param {HTMLElement} [region] is marked busy while a request is out */
  constructor(onError, region) {
    this.#onError = onError;
    this.#region = region;
  }

  get isBusy() {
    return this.#latest !== null;
  }

  abandon() {
    this.#latest?.abort();
    this.#latest = null;
    this.#region?.removeAttribute('aria-busy');
  }

  /**
   * @template T
   * @param {string} route
   * @param {object} body
   * @param {(reply: T) => void} onReply is not called once a later request has been made
   */
  ask(route, body, onReply) {
    this.#run(async (signal) => (await post(route, body, signal)).json(), onReply);
  }

  /**
   * Runs the composer, whose reply is a line of JSON for each report.
   * @param {object} body
   * @param {(progress: SearchProgress) => void} onProgress
   * @param {(result: SearchResult) => void} onResult
   */
  search(body, onProgress, onResult) {
    this.#run(async (signal) => {
      for await (const line of lines(await post('compose', body, signal))) {
        const report = JSON.parse(line);
        signal.throwIfAborted();
        if (report.error) throw new Error(report.error);
        if (report.result) return report.result;
        onProgress(report.progress);
      }
      throw new Error('the search ended without a result');
    }, onResult);
  }

  /** @template T @param {(signal: AbortSignal) => Promise<T>} request @param {(reply: T) => void} onReply */
  #run(request, onReply) {
    this.abandon();
    const mine = (this.#latest = new AbortController());
    this.#region?.setAttribute('aria-busy', 'true');
    /** @template V @param {(value: V) => void} listener @returns {(value: V) => void} */
    const ifLatest = (listener) => (value) => {
      if (this.#latest !== mine) return;
      this.#latest = null;
      this.#region?.removeAttribute('aria-busy');
      listener(value);
    };
    request(mine.signal).then(ifLatest(onReply), ifLatest(this.#onError));
  }
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split('\n');
    rest = parts.pop() ?? '';
    yield* parts;
  }
}
