"""The rules, the search and the computer's choice of a move, written to be fast.

Numba turns these modules into machine code or WebAssembly (`hosts/build`). A host then runs that
code, and imports only `interface`, which needs neither NumPy nor Numba.
"""
