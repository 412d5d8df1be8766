"""A long solve, split by first move into jobs, so that it shows progress, resumes and spreads."""

from konigsberg import Position
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab import tasks

# With more empty slots than this, a solve takes longer than a few seconds.
_QUICK_SLOTS, _QUICK_SLOTS_FOR_FOUR = 20, 13
# One good move settles a question, and the likeliest come first. So jobs go out in waves that
# double, and little is wasted after it. The sizes ignore the workers, so that any run can resume.
_FIRST_WAVE, _MOVES_A_JOB, _JOBS_A_WAVE = 2, 8, 16


def is_long(position: Position) -> bool:
    rules = position.rules
    four_to_the_end = len(position.pawns) == 4 and not rules.sudden_death
    most = _QUICK_SLOTS_FOR_FOUR if four_to_the_end else _QUICK_SLOTS
    return len(rules.board.slots) - len(position.bridges) > most


def solve(runner: JobRunner, position: Position) -> str:
    case = str(position.rules), str(position)
    [moves] = runner.stream([Job(tasks.ordered_first_moves, *case)], f"{case[0]}, listing moves")
    # A move that holds is mostly found at once, and if there is none, none wins.
    if not _some_move_reaches(runner, case, moves, "draw"):
        return "loss"
    return "win" if _some_move_reaches(runner, case, moves, "win") else "draw"


def _some_move_reaches(
    runner: JobRunner, case: tuple[str, str], moves: list[str], value: str
) -> bool:
    begin = 0
    while begin < len(moves):
        end = min(2 * begin or _FIRST_WAVE, len(moves))
        size = min(max(1, (end - begin) // _JOBS_A_WAVE), _MOVES_A_JOB)
        parts = (moves[at : min(at + size, end)] for at in range(begin, end, size))
        stage = f"{case[0]}, seeking a {value} in moves {begin + 1} to {end} of {len(moves)}"
        jobs = (Job(tasks.any_move_reaches, *case, part, value) for part in parts)
        if any(list(runner.stream(jobs, stage))):
            return True
        begin = end
    return False
