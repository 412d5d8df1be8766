import threading
import time

import pytest

from konigsberg import Position
from konigsberg.engine import Engine, SearchStoppedError, Stop, Value

EARLY_WIN = Position.parse("HJ/1/FG,HD,JF/-")


def test_a_stopped_search_leaves_no_wrong_answer_behind():
    engine, draw = Engine(2, book=False), Position.parse("CG/2/BF,CB,EH,FE,HD/-")
    stops = 0
    while True:
        try:
            assert engine.value(draw, Stop(nodes=400 * (stops + 1))) is Value.DRAW
            break
        except SearchStoppedError:
            stops += 1
    assert stops > 0


def test_a_stop_from_another_thread_ends_a_long_count():
    stop = Stop()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(SearchStoppedError):
        Engine(book=False).perft(Position(), 9, stop)


def test_a_stopped_distance_is_a_bound_and_no_guess(engine):
    stop, bounds = Stop(), []

    def stop_at_five(plies):
        bounds.append(plies)
        if plies == 5:
            stop.set()

    distance = engine.distance(EARLY_WIN, stop, stop_at_five)
    assert (distance.value, distance.plies, distance.best) == (Value.WIN, None, None)
    assert (distance.at_least, bounds) == (5, [1, 3, 5])


def test_closing_a_stream_ends_its_threads():
    before = set(threading.enumerate())
    stream = Engine(2, book=False).move_values(Position())
    assert next(stream)[1] in (Value.DRAW, Value.LOSS)
    stream.close()
    deadline = time.monotonic() + 30
    while set(threading.enumerate()) - before and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not set(threading.enumerate()) - before
