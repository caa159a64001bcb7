// Keeps track of the requests that are out. How they travel is up to api.js.

/** @import { Failure } from './types.js' */
import { post, replyOf } from './api.js';

/** Most replies come within a frame or two. Waiting that long before drawing without one prevents a flicker. */
const PATIENCE_MS = 60;

/** @template Body, Reply @typedef {(body: Body, signal: AbortSignal) => Promise<Reply>} Send */

/** Asks a route whose reply is JSON. @param {string} route @param {object} body @param {AbortSignal} signal */
export const ask = async (route, body, signal) => replyOf(await post(route, body, signal));

/** A line of requests of which only the latest matters. */
export class Asker {
  /** @type {AbortController | null} */
  #latest = null;
  #name;
  #region;

  /** @param {string} name @param {HTMLElement} [region] is marked busy while a request is out */
  constructor(name, region) {
    this.#name = name;
    this.#region = region;
  }

  get isBusy() {
    return this.#latest !== null;
  }

  abandon() {
    this.#latest?.abort();
    this.#finish();
  }

  /**
   * Neither listener is called once a later request has been made.
   * @template Reply
   * @param {(signal: AbortSignal) => Promise<Reply>} request
   * @param {(reply: Reply) => void} onReply
   * @param {(error: unknown, retry: () => void) => void} onError
   */
  run(request, onReply, onError) {
    this.abandon();
    const mine = (this.#latest = new AbortController());
    this.#region?.setAttribute('aria-busy', 'true');
    /** @template V @param {(value: V) => void} listener @returns {(value: V) => void} */
    const ifLatest = (listener) => (value) => {
      if (this.#latest !== mine) return;
      this.#finish();
      listener(value);
    };
    // The tests delay and fail replies here, whatever carries them.
    const reply = request(mine.signal).finally(() => globalThis.beforeReply?.(this.#name));
    reply.then(ifLatest(onReply), ifLatest((error) => onError(error, () => this.run(request, onReply, onError))));
  }

  #finish() {
    this.#latest = null;
    this.#region?.removeAttribute('aria-busy');
  }
}

/**
 * What is known of a question that the state poses. A view poses it whenever it is shown, and draws from this.
 * @template {object} Body, Reply
 */
export class Query {
  /** The answer to the question as it stands. @type {Reply | null} */
  reply = null;
  /** Why there is none. @type {Failure | null} */
  failure = null;
  /** The last question to be answered, which may be an earlier one. @type {{ body: Body, reply: Reply } | null} */
  latest = null;
  #key = '';
  #patience = 0;
  #asker;
  #send;
  #onChange;

  /**
   * @param {string} route
   * @param {() => void} onChange
   * @param {{ region?: HTMLElement, send?: Send<Body, Reply>, name?: string }} [options] by default the body goes to the route, which is its name
   */
  constructor(route, onChange, { region, name = route, send = (body, signal) => ask(route, body, signal) } = {}) {
    this.#asker = new Asker(name, region);
    this.#send = send;
    this.#onChange = onChange;
  }

  /** Whether drawing had better wait for the next `onChange`. */
  get isImminent() {
    return this.#patience !== 0;
  }

  /** Asks, unless that is the question already. Null withdraws it. @param {Body | null} body */
  pose(body) {
    const key = body ? JSON.stringify(body) : '';
    if (key === this.#key) return;
    this.#key = key;
    this.#asker.abandon();
    this.#settle(null, null);
    if (body) this.#ask(body);
  }

  /** @param {Body} body */
  #ask(body) {
    this.#settle(null, null);
    /** @param {Reply | null} reply @param {Failure | null} failure */
    const report = (reply, failure) => {
      this.#settle(reply, failure);
      if (reply) this.latest = { body, reply };
      this.#onChange();
    };
    this.#patience = setTimeout(() => report(null, null), PATIENCE_MS);
    this.#asker.run(
      (signal) => this.#send(body, signal),
      (reply) => report(reply, null),
      (error) => report(null, { error, retry: () => this.#ask(body) }),
    );
  }

  /** @param {Reply | null} reply @param {Failure | null} failure */
  #settle(reply, failure) {
    clearTimeout(this.#patience);
    [this.reply, this.failure, this.#patience] = [reply, failure, 0];
  }
}
