"""Windows's proactor is stood in for by one that fails as it does."""

import asyncio
import errno

import pytest

from konigsberg.server.accepting import KeepsAccepting


def network_name_deleted():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


def test_resets_are_passed_over_and_other_faults_are_not():
    outcomes = [
        network_name_deleted(),
        ConnectionResetError(),
        "a client",
        OSError(errno.EBADF, ""),
    ]

    class Failing:
        async def accept(self, listener):
            if isinstance(outcome := outcomes.pop(0), OSError):
                raise outcome
            return outcome

    class Proactor(KeepsAccepting, Failing):
        pass

    async def accept():
        return await Proactor().accept(None)

    assert asyncio.run(accept()) == "a client"
    with pytest.raises(OSError, match=str(errno.EBADF)):
        asyncio.run(accept())
