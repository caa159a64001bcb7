// The kinds of drill: what each asks, and how its answer is judged.

/** @import { Callout, CaptureReply, CaptureRequest, Failure, JudgeReply, JudgeRequest, Line, Point, Question } from '../types.js' */
import { getPairs } from '../address.js';
import { getProblem, Trial } from '../problems/trial.js';
import { ask, Query } from '../requests.js';

/** A line to play, and what is said of it. @typedef {{ line: Line, sentences: string[], callouts?: Callout[] }} Showing */
/**
 * What is known of a drill.
 * @typedef {object} Standing
 * @property {(Showing & { isRight: boolean | null }) | null} ruling on the answer that was given
 * @property {Showing | null} [solution] the right move, where the answer is a move
 * @property {Failure | null} failure
 * @property {Point[]} [target]
 * @property {Point[]} [region]
 */

/** Every drill that is dealt has a net, which is a capture of this order. */
const NET_ORDER = 2;

/** Is the stone caught in a ladder? It is read only once that has been answered. */
export class LadderJudge {
  #isYes = false;
  /** @type {Query<JudgeRequest, JudgeReply>} */
  #query;

  /** @param {() => void} onChange @param {HTMLElement} region */
  constructor(onChange, region) {
    this.#query = new Query('judge', onChange, { region });
  }

  /** @param {Question | null} question @param {URLSearchParams} params */
  pose(question, params) {
    this.#isYes = params.get('answer') === 'yes';
    this.#query.pose(question && params.has('answer') ? { question } : null);
  }

  /** @param {string} attacker @param {string} stone */
  prompt(attacker, stone) {
    return `${attacker} to play. Is ${stone} caught in a ladder?`;
  }

  /** @returns {Standing} */
  standing() {
    const { reply, failure } = this.#query;
    return { failure, ruling: reply && { ...reply, isRight: reply.is_caught === null ? null : reply.is_caught === this.#isYes } };
  }
}

/** A move that is no net may still capture more slowly, so only such a move is read further. @param {CaptureRequest} body @param {AbortSignal} signal */
async function readAttempt(body, signal) {
  /** @type {CaptureReply} */
  const reply = await ask('capture', body, signal);
  return reply.verdict === 'captured' ? reply : ask('capture', { ...body, order: null }, signal);
}

/** Where is the net? Any move that captures is right. */
export class NetJudge {
  /** @type {Query<CaptureRequest, CaptureReply>} */
  #attempt;
  /** @type {Query<CaptureRequest, CaptureReply>} */
  #solution;

  /** @param {() => void} onChange @param {HTMLElement} attemptRegion @param {HTMLElement} solutionRegion */
  constructor(onChange, attemptRegion, solutionRegion) {
    this.#attempt = new Query('capture', onChange, { region: attemptRegion, send: readAttempt });
    this.#solution = new Query('capture', onChange, { region: solutionRegion });
  }

  /** @param {Question | null} question @param {URLSearchParams} params */
  pose(question, params) {
    const tried = question ? getPairs(params, 'answer')[0] : undefined;
    this.#solution.pose(question && { question, order: NET_ORDER, tried: null });
    this.#attempt.pose(question && tried ? { question, order: NET_ORDER, tried } : null);
  }

  /** @param {string} attacker @param {string} stone */
  prompt(attacker, stone) {
    return `${attacker} to play, and no ladder works. Press the point that captures ${stone}.`;
  }

  /** @returns {Standing} */
  standing() {
    const [{ reply, failure }, solution] = [this.#attempt, this.#solution.reply];
    const isRight = reply?.verdict === 'unknown' ? null : reply?.verdict === 'captured';
    const net = solution?.verdict === 'captured' ? solution : null;
    return { failure: failure ?? this.#solution.failure, target: solution?.target, ruling: reply && { ...reply, isRight }, solution: net };
  }
}

/** A problem, of which only the first move is asked for. */
export class ProblemJudge {
  #trial;

  /** @param {() => void} onChange @param {HTMLElement} attemptRegion @param {HTMLElement} solutionRegion */
  constructor(onChange, attemptRegion, solutionRegion) {
    this.#trial = new Trial(onChange, solutionRegion, attemptRegion);
  }

  /** @param {Question | null} question @param {URLSearchParams} params */
  pose(question, params) {
    this.#trial.pose(question && getProblem(params), question ? getPairs(params, 'answer').slice(0, 1) : []);
  }

  /** @param {string} mover */
  prompt(mover) {
    return this.#trial.posed?.prompt.join(' ') ?? `${mover} to play.`;
  }

  /** @returns {Standing} */
  standing() {
    const { posed, judged, failure } = this.#trial;
    const isRight = judged?.progress === 'unknown' ? null : judged?.progress === 'open' || judged?.progress === 'solved';
    return {
      failure,
      target: posed?.task?.stones,
      region: posed?.task?.region,
      ruling: judged && { line: judged.line, sentences: [...judged.sentences, judged.remark ?? ''], isRight },
      solution: posed?.line && { line: posed.line, sentences: posed.sentences },
    };
  }
}
