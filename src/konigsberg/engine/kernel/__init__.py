"""The rules and the search, written to be fast.

Numba turns these modules into machine code once (`build`). From then on `loader` runs the cached
code, and only it and `interface` are imported: neither needs NumPy or Numba.
"""
