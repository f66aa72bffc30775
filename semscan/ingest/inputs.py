"""What a file's name says about it: a document, an archive, litter or something else."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from semscan.config import Files
from semscan.errors import ConfigError
from semscan.ingest.formats import BY_EXTENSION
from semscan.records import HIDDEN_NAME, Skipped, Unreadable


@dataclass(frozen=True, slots=True)
class Input:
    """A file that was found and is yet to be read."""

    path: str
    identity: str | None  # equal for two spellings of a path; None for standard input
    load: Callable[[], bytes]
    doubtful: bool = False  # its name does not say what it is, so binary content is no error
    unlikely: bool = False  # its name says something else, so only prose makes it a document
    illustrates: bool = False  # a picture that belongs to a manual


Found = Input | Unreadable | Skipped

_SAVE_AS = "save it as DOCX or PDF"
_UNPACK = "unpack it, or pack it as a zip"
_FIXES = (
    dict.fromkeys(("pages", "wpd", "wps", "abw", "sxw", "fodt", "hwp", "one", "rtfd"), _SAVE_AS)
    | dict.fromkeys(("ppt", "pps", "mobi", "xps", "oxps", "djvu", "mht", "mhtml"), _SAVE_AS)
    | dict.fromkeys(("rar", "7z", "tar", "tgz", "tar.gz", "tar.bz2", "tar.xz"), _UNPACK)
    | {"gdoc": "it is only a link, so download the document as DOCX"}
)
_CODE_OR_DATA = re.compile(
    "py|[jt]sx?|java|[ch](pp)?|cs|go|rs|rb|php|r|sh|sql|css|json|ya?ml|toml|xml|svg|[ct]sv|bib"
)
# Any other extension may be a surname or a stray word, so there the content decides.
_OTHER_KINDS = re.compile(
    "avif|dng|cr[23]|nef|arw"
    "|ico|icns|psd|ai|eps|ps|mp[34g]|m4[av]|mov|avi|mkv|webm|wav|ogg|flac|3gp|xls[bmx]?|od[bfgs]"
    "|woff2?|[to]tf|eot|exe|dll|so|dylib|[ao]|bin|class|jar|whl|pyc|pyi|wasm|gz|bz2|xz|iso|dmg|db"
    "|sqlite3?|idx|np[yz]|pkl|h5|onnx|parquet|dat|log|lock|map|cfg|conf|ini|env|bak|orig|old|tmp|in"
    "|pot?|mo|inc|tpl|tmpl|j2|jinja2?|adoc|asciidoc|org|pod|wiki|patch|diff|eml|srt|vtt|jsonl|key"
    "|s[ac]ss|less|vue|[cm]js|kt|swift|scala|lua|pl|bat|ps1|cls|sty|aux|bbl|toc|out"
)
_BUILD_FILE = re.compile("(make|docker|gem|rake|proc|just|jenkins)file|codeowners", re.IGNORECASE)
_LITTER = re.compile(
    r"~\$.*|~.*\.tmp|.*~|#.*#|\._.*|\.~lock\..*|\.ds_store|thumbs\.db|desktop\.ini|icon\r"
    r"|__macosx|__pycache__|node_modules|\$recycle\.bin|system volume information"
    r"|.*:zone\.identifier|\.git\w*|\.(hg|svn|venv|tox|idea|vscode|ipynb_checkpoints|\w*cache)"
    r"|\.(trash(es|-\d+)?|spotlight-v100|fseventsd|temporaryitems|localized|.*\.sw[op])",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"\.(?!\.)")  # "...and so on.txt" starts with an ellipsis
_ABSOLUTE = re.compile("/|[A-Za-z]:/")
_EXTENSION = re.compile(r"\.(tar\.\w+|7z|3gp|[a-z][a-z0-9]{0,7}) *$")


def extension(path: str) -> str:
    """Lower case, without the dot. "Essay v2.1" has none."""
    match = _EXTENSION.search(path.lower())
    return match[1] if match else ""


def is_litter(name: str) -> bool:
    return _LITTER.fullmatch(name) is not None


def is_hidden(name: str) -> bool:
    return _HIDDEN.match(name) is not None


def hidden(path: str, *, is_folder: bool = False) -> Skipped:
    """A hidden file is listed but not read, since it may be private."""
    refused = None if is_folder else refusal(path)
    return refused if isinstance(refused, Skipped) else Skipped(path, HIDDEN_NAME)


def is_zip(path: str) -> bool:
    return extension(path) == "zip"


def is_bundle(name: str) -> bool:
    """Whether this is a document that macOS saves as a folder."""
    return extension(name) in ("pages", "rtfd")


def is_data(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(_CODE_OR_DATA.fullmatch(extension(name)) or _BUILD_FILE.fullmatch(name))


def refusal(path: str, *, named: bool = False) -> Unreadable | Skipped | None:
    """Why the name alone rules a file out. One that the user `named` gets more benefit of doubt."""
    kind = extension(path)
    if kind in BY_EXTENSION or kind == "zip":
        return None
    if kind in _FIXES:
        return Unreadable(path, f"cannot read .{kind} files; {_FIXES[kind]}")
    if is_data(path):
        return Skipped(path, "code or data, not a document")
    # "J.Log" is a name: no program writes its extension with a capital.
    is_other = _OTHER_KINDS.fullmatch(kind) and not path.rstrip().endswith(kind.title())
    return no_document(path) if is_other and not named else None


def no_document(path: str) -> Skipped:
    return Skipped(path, f".{extension(path)} is not a document format")


def input_for(
    path: str, identity: str | None, load: Callable[[], bytes], *, named: bool = False
) -> Input:
    kind = extension(path)
    doubtful = kind not in BY_EXTENSION
    return Input(path, identity, load, doubtful, unlikely=bool(doubtful and kind and not named))


class Globs:
    """The include and exclude patterns, tried on the path as shown and as seen from `root`."""

    def __init__(self, files: Files, root: str) -> None:
        self._prefix = root.rstrip("/") + "/"
        self._include = glob_matcher(files.include, "files.include")
        self._exclude = glob_matcher(files.exclude, "files.exclude")

    def excludes(self, path: str) -> bool:
        return self._exclude is not None and self._matches(self._exclude, path)

    def admits(self, path: str) -> bool:
        included = self._include is None or is_zip(path) or self._matches(self._include, path)
        return included and not self.excludes(path)

    def _matches(self, matcher: Callable[[str], bool], path: str) -> bool:
        inner = path.removeprefix(self._prefix)
        # The folders above an absolute root are not the user's to name: "tmp/" must not match.
        return matcher(inner) or (not _ABSOLUTE.match(path) and matcher(path))


def glob_matcher(patterns: tuple[str, ...], key: str) -> Callable[[str], bool] | None:
    """Tests a path against .gitignore patterns, ignoring case. `key` names them in an error."""
    if not patterns:
        return None
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(pattern.lower() for pattern in patterns)
    except (ValueError, re.error) as error:
        raise ConfigError(f"{key}: {error}; write it as in a .gitignore file") from error
    return lambda path: spec.match_file(path.lower())
