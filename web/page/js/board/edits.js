// Stones that are put on a board, or taken off it. The state lists them, and Rust works out what they capture.

/** @import { Colour, Edit, LadderReply, LadderRequest, Point, Question } from '../types.js' */
/** @import { Query } from '../requests.js' */
import { formatEdits } from '../address.js';
import { SYMBOL, withSymbol } from './grid.js';

/** The edits of a question and some more, for the address. @param {Question} question @param {Edit[]} more */
export const withEdits = ({ edits = [] }, more) => formatEdits([...edits, ...more]);

/** @param {Question} question @param {Point} at @param {Colour | null} colour */
export const withEdit = (question, at, colour) => withEdits(question, [{ at, colour }]);

/**
 * The stones after a question's edits. Until Rust has answered for an edit, it is shown without its captures.
 * @param {Question} question
 * @param {Query<LadderRequest, LadderReply>} query
 */
export function editedRows({ rows, edits = [] }, { latest }) {
  const answered = latest?.body.question.edits ?? [];
  const isEarlier = String(latest?.body.question.rows) === String(rows) && formatEdits(answered) === formatEdits(edits.slice(0, answered.length));
  const [known, rest] = isEarlier ? [latest?.reply.rows ?? rows, edits.slice(answered.length)] : [rows, edits];
  return rest.reduce((before, { at, colour }) => withSymbol(before, at, SYMBOL[colour ?? 'erase']), known);
}
