"""A study, told in words, plots and tables."""

from konigsberg.files import prepare_folder
from konigsberg.lab.report.files import write_report
from konigsberg.lab.report.words import Words

__all__ = ["Words", "prepare_folder", "write_report"]
