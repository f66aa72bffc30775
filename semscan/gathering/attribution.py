"""Putting the authors into a report, with what its reader should know about them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from semscan.config import Config
from semscan.gathering.authors import Authors, Authorship
from semscan.ingest.receipts import Students
from semscan.records import Notice
from semscan.report import Report, Result
from semscan.retrieval.library import Library

NO_AUTHOR = Notice("no-author", "the author pattern finds no author in this path")
ONE_AUTHOR = Notice(
    "one-author", "all the documents have one author, so none was compared with another"
)


def attribute(
    report: Report,
    authors: Authors,
    students: Students,
    sources: Library,
    config: Config,
) -> Report:
    suspects = authors.of_suspects
    if not (suspects or config.author_pattern):
        return report
    # One number may come with two spellings of a name, and is still one author.
    named = {one.author.key: one.author for one in reversed(suspects.values())}
    named |= {
        one.author.key: replace(one.author, name=students[path][0], id=students[path][1])
        for path, one in suspects.items()
        if path in students
    }
    by_path = {path: named[one.author.key] for path, one in suspects.items()}
    # An index may show a document under another path than the stored one.
    persons = {(one.moodle_name or one.person) for one in suspects.values()}
    others = {
        sources.document(number).path: one
        for number, one in enumerate(authors.of_sources)
        if one and (one.moodle_name or one.person) in persons
    } | suspects
    owners = {authors.owner_among_peers(result.document) for result in report.documents}
    is_one = config.among and len(report.documents) > 1 and len(owners) == 1

    def noted(result: Result) -> Result:
        if one := suspects.get(result.path):
            return result.noted(*_about_own_work(result, one, others), *[ONE_AUTHOR] * is_one)
        return result.noted(NO_AUTHOR) if config.author_pattern else result

    return replace(report, documents=tuple(map(noted, report.documents)), authors=by_path)


def _about_own_work(
    result: Result, ours: Authorship, others: Mapping[str, Authorship]
) -> Iterator[Notice]:
    for share in result.own_work:
        message = (
            f"{max(share.coverage, 0.01):.0%} matches the author's own work in {share.path}, "
            "which was not counted"
        )
        if others.get(share.path, ours).author.key != ours.author.key:
            message += "; only the name says that it is theirs"
        yield Notice("own-work", message)
    for share in result.sources:
        if not (theirs := others.get(share.path)):
            continue
        if theirs.person == ours.person:
            yield Notice("own-work-counted", f"{share.path} is the author's own work, and counted")
        elif (
            ours.moodle_name
            and theirs.moodle_name == ours.moodle_name
            and theirs.download != ours.download
        ):
            yield Notice(
                "namesake",
                f"two students have this name, so the match with {share.path} was counted; "
                "check whose that is",
            )
