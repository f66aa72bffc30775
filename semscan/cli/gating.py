"""The gate's part in `check`: before the scan, after it, and after the report."""

from dataclasses import dataclass
from pathlib import Path

from semscan import baseline, gate
from semscan.cli import console, output
from semscan.cli.console import Status
from semscan.config import Gate
from semscan.errors import UsageError
from semscan.report import Report
from semscan.reports.wording import count


@dataclass(frozen=True, slots=True)
class Gating:
    limits: Gate
    root: Path
    file: Path | None
    entries: list[baseline.Entry]
    updating: bool

    @classmethod
    def prepare(cls, limits: Gate, config_file: Path | None, updating: bool) -> "Gating":
        """Read the baseline now, so that a bad one costs no scan and is never overwritten."""
        file = Path(limits.baseline) if limits.baseline else None
        if updating:
            if not file:
                raise UsageError("--update-baseline needs a file; add --baseline baseline.json")
            output.require_writable(file)
        starting = file and updating and not (file.exists() and file.stat().st_size)
        entries = baseline.load(file) if file and not starting else []
        return cls(limits, config_file.parent if config_file else Path(), file, entries, updating)

    def judge(self, report: Report) -> Report:
        if self.file:
            entries = self.entries
            if self.updating and not report.errors:
                entries = baseline.update(report, entries, self.file)
            report = baseline.apply(report, entries, self.file)
        return gate.judge(report, self.limits, self.root)

    def conclude(self, report: Report, quiet: bool) -> Status:
        if self.updating and report.errors:
            console.error(
                f"{self.file} was not updated, because it would lose what it accepts in files "
                "that could not be read; mend or --exclude them first"
            )
        elif self.updating and not quiet:
            passages = sum(len(result.passages) for result in report.documents)
            console.note(f"accepted {count(passages, 'passage')} into {self.file}")
        if report.errors:
            return Status.TROUBLE
        return Status.GATE_FAILED if report.failures else Status.OK
