"""Settings and their defaults. `config.example.yaml` explains each key."""

from msgspec import Struct

from semscan.records import Level

CONFIG_VERSION = 1


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """One mapping of the YAML file."""


class Thresholds(Section, frozen=True):
    """The least score of each level."""

    near_copy: float
    light_revision: float
    heavy_revision: float

    def level(self, score: float) -> Level:
        score = round(score, 9)  # so that a sum's last bits cannot decide a level
        if score >= self.near_copy:
            return Level.NEAR_COPY
        if score >= self.light_revision:
            return Level.LIGHT_REVISION
        return Level.HEAVY_REVISION if score >= self.heavy_revision else Level.CLEAN


class Exclude(Section, frozen=True):
    """Kinds of text that count neither as reuse nor towards a document's length."""

    quotations: bool = True
    references: bool = True
    headers_and_footers: bool = True
    navigation: bool = True
    code: bool = True
    front_matter: bool = True
    ignore_comments: bool = False  # off, or a student could hide a copy


class Files(Section, frozen=True):
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    encoding: str | None = None


class Models(Section, frozen=True):
    """Folders to load in place of the models that semscan fetches."""

    spacy: str | None = None
    encoder: str | None = None
    word_vectors: str | None = None
    wordnet: str | None = None
    multilingual: str | None = None


class Override(Section, frozen=True):
    paths: tuple[str, ...]
    fail_on: Level | None = None
    max_coverage: float | None = None


class Gate(Section, frozen=True):
    fail_on: Level | None = None
    max_coverage: float | None = None
    baseline: str | None = None
    overrides: tuple[Override, ...] = ()


class Config(Section, frozen=True):
    version: int = CONFIG_VERSION
    method: str = "hybrid"
    measure: str = "wup"
    # By method, or by "method/measure". A method that is not named keeps its own defaults.
    thresholds: dict[str, Thresholds] = {}
    ws_gate: float = 0.45
    noun_weight: float = 0.65
    min_coverage: float = 0.25
    min_reused_words: int = 45
    long_passage_words: int = 60
    min_passage_words: int = 10
    templates: tuple[str, ...] = ()
    among: bool = False
    group_by_folder: bool = False
    author_pattern: str | None = None
    count_own_work: bool = False
    discount_common_text: bool = True
    translation: bool = True
    follow_links: bool = False
    allow_empty: bool = False
    exclude: Exclude = Exclude()
    files: Files = Files()
    models: Models = Models()
    gate: Gate = Gate()
    jobs: int | None = None
    cluster: str | None = None
    cache: bool = True
    cache_megabytes: int = 500
