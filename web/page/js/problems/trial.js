// A problem and an attempt at it: how they stand in the address, and what Rust says of them.

/** @import { AttemptReply, AttemptRequest, Changes, Point, ProblemReply, ProblemRequest, SetProblem } from '../types.js' */
import { diagramParams, formatLines, formatPairs, getLines, getQuestion } from '../address.js';
import { Query } from '../requests.js';

/** @param {SetProblem} problem @returns {Changes} */
export const problemParams = ({ player, ko, marks, lines, ...diagram }) => ({
  ...diagramParams(diagram),
  player,
  ko: ko?.join(),
  mark: formatPairs(marks),
  lines: formatLines(lines),
});

/** Books leave it unsaid when Black is to play. @param {URLSearchParams} params @returns {ProblemRequest} */
export const getProblem = (params) => ({
  question: { ...getQuestion(params), player: params.get('player') ?? 'black' },
  lines: getLines(params),
  is_life: params.has('life'),
});

export class Trial {
  /** @type {ProblemRequest | null} */
  #problem = null;
  /** Both sides' moves, as far as the player's last. @type {Point[]} */
  #moves = [];
  /** @type {Query<ProblemRequest, ProblemReply>} */
  #posed;
  /** @type {Query<AttemptRequest, AttemptReply>} */
  #judged;

  /** @param {() => void} onChange @param {HTMLElement} posedRegion @param {HTMLElement} judgedRegion */
  constructor(onChange, posedRegion, judgedRegion) {
    const onPosed = () => {
      this.#judge();
      onChange();
    };
    this.#posed = new Query('problem', onPosed, { region: posedRegion });
    this.#judged = new Query('attempt', onChange, { region: judgedRegion });
  }

  /** The task and its answer. */
  get posed() {
    return this.#posed.reply;
  }

  /** The ruling on the last move. */
  get judged() {
    return this.#judged.reply;
  }

  get failure() {
    return this.#posed.failure ?? this.#judged.failure;
  }

  /** A move that is made before the task is known waits for it. @param {ProblemRequest | null} problem @param {Point[]} moves */
  pose(problem, moves) {
    [this.#problem, this.#moves] = [problem, moves];
    this.#posed.pose(problem);
    this.#judge();
  }

  /** The moves with which the attempt began when it was last judged, as far as they are still its moves. */
  knownMoves() {
    const { body, reply } = this.#judged.latest ?? {};
    const known = JSON.stringify(body?.problem) === JSON.stringify(this.#problem) ? (reply?.line.moves ?? []) : [];
    const parting = known.findIndex(({ at }, index) => String(at) !== String(this.#moves[index]));
    return parting < 0 ? known : known.slice(0, parting);
  }

  #judge() {
    const [problem, moves, posed] = [this.#problem, this.#moves, this.posed];
    this.#judged.pose(problem && posed && moves.length > 0 ? { problem, task: posed.task, moves } : null);
  }
}
