// The other side of wasm/src/lib.rs. The site's workers and the npm package both call the module through it.

/** @typedef {{ maxSide?: number, maxSeconds?: number, maxNodes?: number }} Limits */
/** Unless its status is 200, the body is JSON with `error`. @typedef {{ status: number, mediaType: string, body: Uint8Array<ArrayBuffer> }} Reply */
/** Takes a line of JSON. By returning false it ends the search, whose reply then says what was proven. @typedef {(report: string) => unknown} Listener */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(routeLength: number, maxSide: number, maxSeconds: number, maxNodes: number) => number} answer
 */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
/** A module's memory never shrinks, so an instance that has grown past this is dropped. */
const MAX_KEPT_BYTES = 32 << 20;

export class Host {
  #module;
  /** It is absent during a call. So one that threw is never used again, and a listener may make calls of its own. @type {Instance | undefined} */
  #idle;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#idle = new Instance(module);
  }

  /** @param {string} route @param {Uint8Array | string} body @param {Limits} limits @param {Listener} [onProgress] */
  call(route, body, limits, onProgress = () => true) {
    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    const reply = instance.call(encoder.encode(route), typeof body === 'string' ? encoder.encode(body) : body, limits, onProgress);
    if (instance.size <= MAX_KEPT_BYTES) this.#idle = instance;
    return reply;
  }
}

class Instance {
  #exports;
  /** @type {Listener} */
  #onProgress = () => true;
  #reply = { mediaType: '', body: new Uint8Array() };

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const host = {
      milliseconds: () => performance.now(),
      progress: (at, length) => this.#onProgress(this.#text(at, length)) !== false,
      reply: (typeAt, typeLength, at, length) => {
        this.#reply = { mediaType: this.#text(typeAt, typeLength), body: this.#bytes(at, length).slice() };
      },
      panicked: (at, length) => {
        throw new Error(`stepladder has a fault: ${this.#text(at, length)}`);
      },
    };
    this.#exports = /** @type {Exports} */ (new WebAssembly.Instance(module, { host }).exports);
  }

  get size() {
    return this.#exports.memory.buffer.byteLength;
  }

  /** @param {Uint8Array} route @param {Uint8Array} body @param {Limits} limits @param {Listener} onProgress @returns {Reply} */
  call(route, body, { maxSide = 0, maxSeconds = 0, maxNodes = 0 }, onProgress) {
    const length = route.length + body.length;
    const request = this.#bytes(this.#exports.reserve(length), length);
    request.set(route);
    request.set(body, route.length);
    this.#onProgress = onProgress;
    const status = this.#exports.answer(route.length, maxSide, maxSeconds, maxNodes);
    return { status, ...this.#reply };
  }

  /** Addresses arrive as signed numbers. @param {number} at @param {number} length */
  #bytes(at, length) {
    return new Uint8Array(this.#exports.memory.buffer, at >>> 0, length);
  }

  /** @param {number} at @param {number} length */
  #text(at, length) {
    return decoder.decode(this.#bytes(at, length));
  }
}
