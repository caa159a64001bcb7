"""Exact ladders for Go and the Stepladder Game, ladder planes for neural networks, and the stair games.

>>> import stepladder
>>> stepladder.solve(stepladder.loads("(;SZ[9]AB[bg][ch][dh]AW[cg])")).verdict
'captured'

A point is ``(column, row)``, from 0 at the top left. Arrays are indexed ``[row, column]``.
"""

from . import _native
from ._captures import Capture, capture
from ._check import Judgement, check
from ._compose import Answer, Composition, compose
from ._designs import Design, Fit, Proposal, design, propose
from ._errors import InputError, InputWarning, UnknownWarning
from ._files import Notice
from ._formula import Formula, Variable, formula
from ._games import Game, Move, Position, load, load_all, loads
from ._ladders import Breakers, InTurn, Ladder, Play, Solution, breakers, ladders, solve
from ._life import Life, Status, WrongMove, life
from ._planes import Planes, game_planes, katago_planes, planes
from ._proofread import Aim, CheckedProblem, Fault, Proofreading, proofread
from ._reader import Reader, Reading
from ._review import Habit, Mistake, Review, ReviewedGame, review
from ._scan import Finding, Scan, scan
from ._stairs import StaircaseNim, Stairs, StairsSum, staircase_nim, stairs, stairs_sum
from ._worksheet import Problem, Worksheet, worksheet

__version__: str = _native.VERSION

__all__ = [
    "Aim",
    "Answer",
    "Breakers",
    "Capture",
    "CheckedProblem",
    "Composition",
    "Design",
    "Fault",
    "Finding",
    "Fit",
    "Formula",
    "Game",
    "Habit",
    "InTurn",
    "InputError",
    "InputWarning",
    "Judgement",
    "Ladder",
    "Life",
    "Mistake",
    "Move",
    "Notice",
    "Planes",
    "Play",
    "Position",
    "Problem",
    "Proofreading",
    "Proposal",
    "Reader",
    "Reading",
    "Review",
    "ReviewedGame",
    "Scan",
    "Solution",
    "StaircaseNim",
    "Stairs",
    "StairsSum",
    "Status",
    "UnknownWarning",
    "Variable",
    "Worksheet",
    "WrongMove",
    "breakers",
    "capture",
    "check",
    "compose",
    "design",
    "formula",
    "game_planes",
    "katago_planes",
    "ladders",
    "life",
    "load",
    "load_all",
    "loads",
    "planes",
    "proofread",
    "propose",
    "review",
    "scan",
    "solve",
    "staircase_nim",
    "stairs",
    "stairs_sum",
    "worksheet",
]

# Tracebacks and pickles then use the public names, which outlast the layout of the modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
