"""Reading and checking the configuration."""

import os
import re
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from semscan import methods
from semscan.config import CONFIG_VERSION, Config, Gate, Section, Thresholds
from semscan.errors import ConfigError
from semscan.records import Level

ConfigLike = Config | Mapping[str, Any] | str | os.PathLike[str] | None
S = TypeVar("S", bound=Section)

MAX_BYTES = 1_000_000
FAILING_LEVELS = tuple(level.value for level in Level if level is not Level.CLEAN)

_SHARES = {"ws_gate", "noun_weight", "min_coverage", "max_coverage"}
_COUNTS = {"min_reused_words", "long_passage_words", "min_passage_words", "jobs", "cache_megabytes"}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def load(config: ConfigLike = None) -> Config:
    """The checked settings of a YAML file, a mapping of its shape or a Config."""
    if config is None:
        return Config()
    if isinstance(config, str | os.PathLike):
        return _section(Config, read(config), "")
    return _section(Config, config, "")


def read(file: str | os.PathLike[str]) -> dict[str, Any]:
    """The keys that a file sets, checked, with its paths made relative to the working folder."""
    path = Path(file)
    try:
        keys = _mapping(_parse(path), "")
        return merge(keys, _paths_beside(path, load(keys)))
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None


def merge(keys: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`keys` with `changes` laid over them. A change of None leaves its key alone."""
    merged = dict(keys)
    for name, value in changes.items():
        if isinstance(value, Mapping):
            merged[name] = merge(keys.get(name) or {}, value)
        elif value is not None:
            merged[name] = value
    return merged


def _parse(path: Path) -> object:
    import yaml

    class Loader(yaml.SafeLoader):
        def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
            node = super().compose_mapping_node(anchor)
            _refuse_repeats((str(key.value), key.start_mark.line + 1) for key, _ in node.value)
            return node

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ConfigError(f"larger than {MAX_BYTES:,} bytes; is it the configuration file?")
        return yaml.load(data, Loader)
    except OSError as error:
        raise ConfigError(f"cannot read the configuration: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ConfigError(
            f"{line}not valid YAML ({error.problem}); indent with spaces, not tabs or no-break "
            "spaces, and put single quotes around a value that holds *, : or \\"
        ) from None
    except yaml.YAMLError:
        raise ConfigError("not UTF-8 or UTF-16 text; save it as UTF-8") from None
    except (RecursionError, ValueError) as error:
        raise ConfigError(f"not valid YAML ({error}); see config.example.yaml") from None


def _refuse_repeats(keys: Iterable[tuple[str, int]]) -> None:
    lines: dict[str, int] = {}
    for key, line in keys:
        if key in lines:
            raise ConfigError(f"{key} is set twice, on lines {lines[key]} and {line}; keep one")
        lines[key] = line


def _paths_beside(file: Path, config: Config) -> dict[str, Any]:
    def beside(path: str | None) -> str | None:
        return path and (file.parent / os.path.expanduser(path)).as_posix()  # noqa: PTH111

    return {
        "templates": [beside(path) for path in config.templates],
        "models": {name: beside(path) for name, path in _mapping(config.models, "").items()},
        "gate": {"baseline": beside(config.gate.baseline)},
    }


@cache
def _fields(section: type[Section]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(section)}


def _mapping(value: object, key: str) -> dict[str, Any]:
    if isinstance(value, Section):
        return msgspec.structs.asdict(value)
    if value is None:  # a section whose every line is commented out
        return {}
    if not isinstance(value, Mapping):
        raise _wrong(key or "the configuration", "a mapping of `key: value` lines", value)
    return {str(name): item for name, item in value.items()}


def _section(section: type[S], value: object, key: str) -> S:
    given, fields, prefix = _mapping(value, key), _fields(section), key and f"{key}."
    if section is Config:
        _check_version(given.get("version", CONFIG_VERSION))
        given = _with_whole_thresholds(given)
    if section is Gate:
        given = _with_inherited_limits(given)
    for name in given:
        if name not in fields:
            raise ConfigError(f"unknown key {prefix}{name}; {_advice_on_key(name, fields)}")
    for name, field in fields.items():
        if field.required and name not in given:
            raise ConfigError(f"{prefix}{name} is missing; add it")
    values = {name: _value(fields[name].type, item, prefix + name) for name, item in given.items()}
    return section(**values)


def _check_version(version: object) -> None:
    if isinstance(version, int) and version != CONFIG_VERSION:
        raise ConfigError(
            f"version is {version}, but this semscan reads version {CONFIG_VERSION}; "
            f"upgrade semscan or set `version: {CONFIG_VERSION}`"
        )


def _with_inherited_limits(gate: dict[str, Any]) -> dict[str, Any]:
    """An override keeps a limit that it does not name; one that it sets to null is lifted."""
    limits = {name: gate.get(name) for name in ("fail_on", "max_coverage")}
    if gate.get("baseline") and all(limit is None for limit in limits.values()):
        limits["fail_on"] = Level.HEAVY_REVISION  # a baseline alone fails on any new reuse
    overrides = _items(gate.get("overrides"))
    filled = [limits | _mapping(item, f"gate.overrides[{n}]") for n, item in enumerate(overrides)]
    return gate | limits | {"overrides": filled}


def _items(value: object) -> list[Any]:
    """A list, where one item may be written without brackets."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def _value(kind: Any, value: object, key: str) -> Any:
    if get_origin(kind) is UnionType:
        [kind] = set(get_args(kind)) - {NoneType}
        if value is None:
            return None
    if get_origin(kind) is dict:
        return value  # the thresholds, which need the measure and so were checked before
    if get_origin(kind) is tuple:
        item_kind = get_args(kind)[0]
        return tuple(_value(item_kind, item, f"{key}[{n}]") for n, item in enumerate(_items(value)))
    if issubclass(kind, Section):
        return _section(kind, value, key)
    if kind is Level:
        return Level(_choice(key, value, FAILING_LEVELS))
    return _checked(key, _scalar(kind, value, key))


def _scalar(kind: type, value: object, key: str) -> Any:
    try:
        value = os.fspath(value) if isinstance(value, os.PathLike) else value
        return msgspec.convert(value, kind, strict=kind not in (int, float))  # "0.3" is a number
    except msgspec.ValidationError:
        raise _wrong(key, _KINDS[kind], value) from None


def _checked(key: str, value: Any) -> Any:
    name = key.rpartition(".")[2]
    if (name in _SHARES or name in _fields(Thresholds)) and not 0 <= value <= 1:
        raise _wrong(key, "from 0 to 1 (write 25% as 0.25)", value)
    if name in _COUNTS and value < 1:
        raise _wrong(key, "1 or more", value)
    if value == "":
        raise ConfigError(f"{key} is empty; give it a value or leave it out")
    if key == "method":
        return _choice(key, value, methods.METHODS)
    if name.startswith("paths["):
        from semscan.ingest.inputs import glob_matcher

        glob_matcher((value,), key)  # or the gate would refuse it only after the scan
    if key == "author_pattern":
        _check_author_pattern(value)
    if key == "files.encoding":
        try:
            "a".encode(value)
        except (LookupError, ValueError):
            raise _wrong(key, "the name of an encoding, such as utf-8 or cp1252", value) from None
    return value


def _check_author_pattern(pattern: str) -> None:
    start, example = f"author_pattern `{pattern}`", r"as in (?P<author>[^/_]+)_(?P<id>\d+)"
    try:
        groups = re.compile(pattern).groupindex
    except (re.error, OverflowError, RecursionError) as error:
        raise ConfigError(
            f"{start} is not a regular expression ({error}); write it {example}"
        ) from None
    if "author" not in groups:
        raise ConfigError(f"{start} has no group named author; add one, {example}")


def _with_whole_thresholds(config: dict[str, Any]) -> dict[str, Any]:
    measure = _choice("measure", config.get("measure", Config().measure), methods.MEASURES)
    entries = _mapping(config.get("thresholds"), "thresholds").items()
    thresholds = dict(_thresholds(name, levels, measure) for name, levels in entries)
    return config | {"measure": measure, "thresholds": thresholds}


def _thresholds(name: str, value: object, chosen_measure: str) -> tuple[str, Thresholds]:
    key = f"thresholds.{name}"
    method, slash, measure = name.partition("/")
    if method in _fields(Thresholds):
        raise ConfigError(f"{key} must stand under a method, as in thresholds.hybrid.{name}")
    method = _choice(f"the method of {key}", method, methods.METHODS)
    if slash:
        measure = _choice(f"the measure of {key}", measure, methods.MEASURES)
    defaults = methods.default_thresholds(method, measure or chosen_measure)
    levels = _section(Thresholds, _mapping(defaults, key) | _mapping(value, key), key)
    if not levels.near_copy >= levels.light_revision >= levels.heavy_revision:
        found = ", ".join(f"{level} {least}" for level, least in _mapping(levels, key).items())
        raise ConfigError(
            f"{key} is out of order ({found}); "
            "set them so that near_copy >= light_revision >= heavy_revision"
        )
    return f"{method}{slash}{measure}", levels


def _choice(key: str, value: object, choices: Iterable[str]) -> str:
    """The choice that `value` spells: "Near copy", as a report shows it, is near-copy."""
    names = list(choices)
    name = "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else ""
    if name not in names:
        advice = f"; did you mean {guess}?" if (guess := _nearest(name, names)) else ""
        raise ConfigError(f"{_wrong(key, 'one of ' + ', '.join(names), value)}{advice}")
    return name


def _advice_on_key(name: str, siblings: Iterable[str]) -> str:
    homes = {leaf: leaf for leaf in _fields(Config)}
    for parent, field in _fields(Config).items():
        if isinstance(field.default, Section):
            homes = {leaf: f"{parent}.{leaf}" for leaf in _fields(field.type)} | homes
    guess = _nearest(name, siblings) if name not in homes else None
    if guess := guess or homes.get(_nearest(name, homes) or ""):
        place = " at the top level" if guess == name else ""
        return f"did you mean {guess}{place}?"
    return f"the keys here are {', '.join(siblings)}"


def _nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(choices), n=1, cutoff=0.7)), None)


def _wrong(key: str, wanted: str, value: object) -> ConfigError:
    # A collection is not spelled out: YAML aliases can make a small file hold a vast one.
    found = repr(value)[:60] if isinstance(value, Hashable) else f"a {type(value).__name__}"
    return ConfigError(f"{key} must be {wanted}, not {'empty' if value is None else found}")
