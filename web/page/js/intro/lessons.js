// The introduction to the Stepladder Game. It uses none of the words of Go.

import { sourceRows } from '../puzzles/series.js';

/**
 * @typedef {object} Lesson
 * @property {'catch' | 'play' | 'puzzle'} kind catch every white square, play Black's side, or meet a goal
 * @property {string} title
 * @property {string} text
 * @property {string} task
 * @property {string} moral is said once the task is done
 * @property {Record<string, string>} setting the position and any goal, as in an address
 * @property {Record<string, string>} [start] the state that it begins in
 * @property {boolean} [isSingle] whether a second square replaces the first
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    kind: 'catch',
    title: 'Neighbours',
    text: 'A square has four neighbours: above, below, left and right. Squares that meet only at a corner are not neighbours.',
    task: 'Colour every neighbour of the white square black.',
    moral: 'With no empty neighbour left, it was caught and emptied. The corners made no difference.',
    setting: { board: '5x5://2w' },
  },
  {
    kind: 'catch',
    title: 'Being caught',
    text: 'Neighbours of one colour are joined, and are safe while any of them has an empty neighbour.',
    task: 'Catch all three white squares.',
    moral: 'They were caught together, when the last of their empty neighbours was coloured.',
    setting: { board: '6x6:/2b/1bww/1bwb' },
  },
  {
    kind: 'play',
    title: 'The game',
    text:
      'Players take turns to colour a square, White first. Black wins by catching the white ring. ' +
      'White wins by catching the black squares inside it, which takes her two spare turns.',
    task: 'You are Black. Always leave her just one empty neighbour, and never one that leads into the open.',
    moral: 'That zigzag is the stepladder. The numbers give the order of the moves.',
    setting: { board: `11x12:///${sourceRows(1)}` },
  },
  {
    kind: 'puzzle',
    title: 'You colour first',
    text:
      'In a puzzle you colour squares before play starts, and then both players play perfectly without you. ' +
      'The small numbered squares are the moves that they would make.',
    task: 'Colour one shaded square white, in her path, so that White gets away.',
    moral: 'The numbers changed: White now runs into your square, and gets a spare turn.',
    setting: { board: `16x16://8aaaaaa/8aaaaaa/8aaaaaa///${sourceRows(1)}`, edges: 'unseen', goal: 'escape', colours: 'white' },
    isSingle: true,
  },
  {
    kind: 'puzzle',
    title: 'Ties go against you',
    text:
      'Each player wins as fast, or loses as slowly, as possible. Nothing makes them choose your way between equally ' +
      'good moves, so an answer must work whichever they choose.',
    task: 'It must run north-east, but your two squares allow a tie. Press one to remove it.',
    moral: 'Now every best move leads north-east. You are ready for Puzzle 1.',
    setting: { board: `19x18://///14a/12a///${sourceRows(1)}`, edges: 'unseen', goal: 'ne', colours: 'black' },
    start: { black: '12,6;14,5' },
  },
];
