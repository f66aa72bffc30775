"""Reading authors off the names that Moodle, Canvas and Blackboard give to what was handed in.

Paths are enough, so an index gives the same authors as the folder that it was built from.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple


class Platform(StrEnum):
    MOODLE = "moodle"
    CANVAS = "canvas"
    BLACKBOARD = "blackboard"


class Naming(NamedTuple):
    platform: Platform
    name: str
    id: str | None
    download: str  # the folder or zip that holds the named file or folder


# Moodle turns the underscores of a name into spaces. Its default group has no number.
MOODLE = re.compile(r"(?P<name>[^_]+)(?:_(?P<id>\d+))?__?assignsubmission_[a-z]+(?:_.*)?")
# Canvas keeps a name's letters, digits and underscores, in lower case. Blind marking hides it.
CANVAS = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[a-zA-Z0-9]{5})"
    r"|(?P<name>[a-z0-9_\x80-\U0010ffff]+?)_(?:LATE_)?(?P<id>[1-9]\d*))"
    r"_(?:(?P<file>[1-9]\d*)_.+|(?P<text>text)\.html|(?P<link>link)\.html)"
)
_CANVAS_QUIZ = re.compile(r"(?P<name>[a-z_-]*)(?P<id>[1-9]\d*)_question_\d+_(?P<rest>\d+_.+)")
BLACKBOARD = re.compile(
    r"(?P<stem>[^_]+_.+?)_attempt_\d{4}(?:-\d\d){5}(?:(?P<receipt>\.txt)|[_.].+)"
)
GROUP_NAME = re.compile(r".*\b(?:group|team)(?![a-z])", re.IGNORECASE)
_ONE_GROUP = re.compile(rf"{GROUP_NAME.pattern}.+|default group", re.IGNORECASE)
_FULL_NAME = re.compile(r"[^\d ]{2,}(?: [^\d ]+)+")
# A quick first look, since an index may hold a million paths.
_MAY_BE_NAMED = re.compile(r"_(?:\d+_|attempt_|assignsubmission_)|anon_")
_UNUSUAL_CANVAS_NAME = re.compile(r"\d|.*_")
_CANVAS_ZIP = re.compile(r"submissions(?: ?\(\d+\)|[ -]\d+)?\.zip")
_DATE = re.compile(r"(?:19|20)\d\d(?:(?:0[1-9]|1[0-2])(?:[0-3]\d)?)?")
MIN_USER_DIGITS, MIN_FILE_DIGITS = 3, 4
MAX_MEAN_FILES = 5  # of a Canvas user; with more, the "user" is likelier a course's code


def recognise(paths: Collection[str], users: Mapping[str, str] | None = None) -> dict[str, Naming]:
    """The paths that lie in a platform's download. The outermost name decides, since a student
    chooses the inner ones. `users` has the user name in each of Blackboard's receipts."""
    likely = [path for path in paths if _MAY_BE_NAMED.search(path)]
    wanted = {
        folder
        for path in likely
        for folder, entry in _steps(path)
        if MOODLE.fullmatch(entry) or _canvas_match(entry) or BLACKBOARD.fullmatch(entry)
    }
    entries: dict[str, set[str]] = defaultdict(set)
    for path in paths if wanted else ():
        for folder, entry in _steps(path):
            if folder in wanted:
                entries[folder].add(entry)
    downloads = {folder for folder, held in entries.items() if _is_from_canvas(folder, held)}
    canvas = [one for folder, held in entries.items() for one in _canvas(folder, held)]
    # A file that was taken out of a download is still its author's.
    known = {(naming.name, naming.id) for _, naming in canvas if naming.download in downloads}
    found = [(entry, naming) for entry, naming in canvas if (naming.name, naming.id) in known]
    for folder, held in entries.items():
        found += [*_blackboard(folder, held), *_moodle(folder, held)]
    named = {(naming.download, entry): naming for entry, naming in found}
    firsts = ((path, next(filter(None, map(named.get, _steps(path))), None)) for path in likely)
    return _without_titles({path: naming for path, naming in firsts if naming}, users or {})


def _without_titles(namings: dict[str, Naming], users: Mapping[str, str]) -> dict[str, Naming]:
    """In one folder, `Essay_1_stu001` and `Essay_2_stu001` look like the users `1_stu001` and
    `2_stu001`. Only a receipt can tell."""
    mended = {
        naming: naming._replace(name=user, id=user)
        for path, user in users.items()
        if (naming := namings.get(path))
        and naming.platform is Platform.BLACKBOARD
        and naming.name.endswith(f"_{user}")
    }
    return {path: mended.get(naming, naming) for path, naming in namings.items()}


def _steps(path: str) -> Iterator[tuple[str, str]]:
    """Each part of a path, with the folder that holds it. macOS stores accents apart."""
    folder = ""
    for entry in unicodedata.normalize("NFC", path).split("/"):
        yield folder, entry
        folder += f"{entry}/"


def _moodle(folder: str, entries: Iterable[str]) -> Iterator[tuple[str, Naming]]:
    """An older Moodle gives each member of a group a copy of its work, as `Group A-Student One`.
    Only the word "group" or "team" tells that from a name with a hyphen."""
    matches = list(filter(None, map(MOODLE.fullmatch, entries)))
    starts = {match["name"].rpartition("-")[0] for match in matches}
    groups = sorted(filter(_ONE_GROUP.fullmatch, starts), key=len)
    by_group: dict[str | None, list[re.Match[str]]] = defaultdict(list)
    for match in matches:
        by_group[next((g for g in groups if match["name"].startswith(f"{g}-")), None)].append(match)
    for group, members in by_group.items():
        is_copied = group and _are_members(members)
        for match in members:
            name, number = (group, None) if group and is_copied else (match["name"], match["id"])
            yield match[0], Naming(Platform.MOODLE, name, number, folder)


def _are_members(matches: Sequence[re.Match[str]]) -> bool:
    """Not `Group A-1` and `Group A-2`, which are two groups."""
    return len({match["id"] for match in matches}) > 1 and all(
        _FULL_NAME.fullmatch(match["name"].rpartition("-")[2]) for match in matches
    )


def _canvas_match(entry: str) -> re.Match[str] | None:
    """A quiz's file is read as if it had been handed in for an assignment."""
    if quiz := _CANVAS_QUIZ.fullmatch(entry):
        name = re.sub("[-_]", "", quiz["name"]) or "anon"  # only ASCII letters are kept
        entry = f"{name}_{quiz['id']}_{quiz['rest']}"
    return CANVAS.fullmatch(entry)


def _canvas(folder: str, entries: Iterable[str]) -> Iterator[tuple[str, Naming]]:
    for entry in entries:
        if match := _canvas_match(entry):
            name, user = match["name"] or "anon", match["id"] or match["anonymous"]
            yield entry, Naming(Platform.CANVAS, name, user, folder)


def _is_from_canvas(folder: str, entries: Collection[str]) -> bool:
    """`essay_2026_10_final.txt` has the shape too, so the whole folder must bear it out."""
    shaped = filter(None, map(_canvas_match, entries))
    matches = [match for match in shaped if not _UNUSUAL_CANVAS_NAME.match(match["name"] or "")]
    users = {(match["id"] or match["anonymous"], match["name"]) for match in matches}
    # One user's file may be there twice, as a zip and unpacked, or in two formats.
    held = {(match["file"], match["id"] or match["anonymous"]) for match in matches}
    files = [file for file, _ in held if file]
    if (
        2 * len(matches) <= len(entries)
        or len(dict(users)) < len(users)
        or len(set(files)) < len(files)
    ):
        return False
    is_varied = len({match["name"] or match["anonymous"] for match in matches}) > 1
    if is_varied and _CANVAS_ZIP.fullmatch(folder[:-1].rpartition("/")[2]):
        return True
    return (
        is_varied
        and all(len(user) >= MIN_USER_DIGITS for user, _ in users)
        and all(len(file) >= MIN_FILE_DIGITS for file in files)
        and 2 * sum(bool(_DATE.fullmatch(user)) for user, _ in users) <= len(users)
        and len(matches) <= MAX_MEAN_FILES * len(users)
    )


def _blackboard(folder: str, entries: Iterable[str]) -> Iterator[tuple[str, Naming]]:
    """Both the assignment's title and a user name may hold underscores. The title is what the
    names start with, or `a_smith` and `b_smith` would be one."""
    by_start: dict[str, dict[str, str]] = defaultdict(dict)
    for match in filter(None, map(BLACKBOARD.fullmatch, entries)):
        by_start[match["stem"].partition("_")[0]][match[0]] = match["stem"]
    for start, stems in by_start.items():
        parts = [stem.split("_")[:-1] for stem in set(stems.values())]
        shared = takewhile(lambda alike: len(set(alike)) == 1, zip(*parts, strict=False))
        title = "_".join(alike[0] for alike in shared) if parts[1:] else start
        for entry, stem in stems.items():
            user = stem[len(title) + 1 :]
            yield entry, Naming(Platform.BLACKBOARD, user, user, folder)
