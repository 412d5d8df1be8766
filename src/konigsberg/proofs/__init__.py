"""Strategies that anyone can check with the plain rules. Nothing here uses the engine."""

from konigsberg.proofs.check import check
from konigsberg.proofs.file import read, write
from konigsberg.proofs.proof import Claim, Proof, ProofError

__all__ = ["Claim", "Proof", "ProofError", "check", "read", "write"]
