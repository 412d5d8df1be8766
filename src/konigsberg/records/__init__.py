"""Game records in the .kgn format. Writing is strict and reading is lenient."""

from konigsberg.records.problems import Notice, RecordError
from konigsberg.records.reader import Reading, load, read
from konigsberg.records.record import Ply, Record
from konigsberg.records.writer import save, write

__all__ = ["Notice", "Ply", "Reading", "Record", "RecordError", "load", "read", "save", "write"]
