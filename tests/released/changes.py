"""Which differences between two descriptions would break a program. Additions break nothing."""


def breaks(released, today, path=""):
    """A sentence for each fact of `released` that `today` no longer honours."""
    for key, before in released.items():
        place = f"{path} {key}".strip()
        if key == "required" or (before is None and key == "variable"):
            continue
        if key not in today:
            if key != "choices" and not (key in ("min", "max") and before is None):
                yield f"{place}: is gone"
        elif isinstance(before, dict):
            yield from breaks(before, today[key], place)
            if key == "parameters":
                yield from _new_demands(before, today[key], place)
        elif not _honours(key, before, today[key]):
            yield f"{place}: was {before!r}, is {today[key]!r}"


def _honours(key, before, now):
    if key in ("min", "max") and now is not None:
        return before is not None and (now <= before if key == "min" else now >= before)
    if key in ("bases", "choices"):
        return set(before) <= set(now)
    return key in ("min", "max") or now == before


def _new_demands(before, now, place):
    for name, fact in now.items():
        # A new, optional part of a body may well need fields of its own.
        within = name.rpartition(".")[0]
        reached = not within or within in before
        if reached and fact.get("required") and not before.get(name, {}).get("required"):
            yield f"{place} {name}: is now required"
