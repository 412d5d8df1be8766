"""The position that a job is about, at the bottom of the stack."""

from numba import types

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import find_safe_replies
from konigsberg.engine.kernel.history import apply_history, history_matters
from konigsberg.engine.kernel.interface import NO_WALK, ROOT
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.position import bridges_of, child_at
from konigsberg.engine.kernel.recent import needs_key
from konigsberg.engine.kernel.table import find_key
from konigsberg.engine.kernel.teams import take_turn


@compiled(types.void, Work, int64)
def set_root(work: Record, first_walk: int) -> None:
    root = child_at(work.children, ROOT)
    root.position, root.iron, root.side, root.facts = work.position, work.iron, work.side, 0
    work.root_bridges, work.last_early = bridges_of(work.position), work.nodes
    if first_walk != NO_WALK:
        take_turn(work, root, first_walk, root)
    root.key = 0
    if needs_key(work, root):
        find_key(work, root)
    if history_matters(work, root):
        apply_history(work, root)
        # The game goes on from where it stands, even for a second time.
        root.facts *= first_walk != NO_WALK
    root.walk = NO_WALK
    find_safe_replies(work, ROOT)
