// Asks the routes of crates/api. Aborting a request stops its work.

import { send } from './transport.js';

/** More than any server takes, so the start of a huge file is refused just as the whole would be. */
const MAX_SENT = 33 << 20;

/** The request itself is at fault, so asking again is no use. After any other error it may be. */
export class Refusal extends Error {}

/** @param {string} route @param {object} body a Blob goes as it is, anything else as JSON @param {AbortSignal} [signal] */
export async function post(route, body, signal) {
  const response = await send(route, body instanceof Blob ? body.slice(0, MAX_SENT) : JSON.stringify(body), signal);
  if (!response.ok) throw new ([400, 413].includes(response.status) ? Refusal : Error)((await replyOf(response)).error);
  return response;
}

/** The JSON of a reply. @param {Response} response */
export const replyOf = async (response) => parsed(await response.text());

/** A broken connection may cut a reply short, and a proxy may send a page of its own. @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error('the reply was damaged on its way', { cause });
  }
}

/**
 * Runs the composer, whose reply is a line of JSON for each report.
 * @template Progress, Result
 * @param {object} body
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export async function search(body, onProgress, signal, route = 'compose') {
  for await (const line of lines(await post(route, body, signal))) {
    const report = parsed(line);
    signal.throwIfAborted();
    if (report.error) throw new Refusal(report.error);
    if (report.result) return report.result;
    onProgress(report.progress);
  }
  throw new Error('the search ended without a result');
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
  if (rest) yield rest;
}
