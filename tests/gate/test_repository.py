"""A docs repository that keeps the gate on, with the real scanner, git and pre-commit."""

import re
import shutil
import textwrap
from pathlib import Path

import pytest
import yaml

from tests import documents
from tests.cli.running import program, require, semscan
from tests.gate.manual import BAY, INTRO, MOON, OUTRO, SUN, page
from tests.paths import ROOT

SETTINGS = "method: {}\ngate:\n  baseline: baseline.json\n"
CHECK = ("check", "vendor", "docs", "--format", "github")
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())


def git(*arguments):
    run = program("git", *arguments)
    assert run.status == 0, run
    return run.out


def commit():
    git("add", ".")
    return program("git", "commit", "-m", "Change the docs")


def gate():
    """The exit status, and the file and line of each error."""
    run = semscan(*CHECK)
    return run.status, re.findall(r"^::error file=(.*?),line=(\d+)", run.out, flags=re.MULTILINE)


@pytest.fixture(autouse=True)
def repository(manual):
    require("git")
    git("init")
    Path("semscan.yaml").write_text(SETTINGS.format("lexical"))


@pytest.mark.parametrize("method", ["lexical", "hybrid"])
def test_adopt_accept_move_and_paste(method):
    Path("semscan.yaml").write_text(f"method: {method}\ngate: {{fail_on: heavy-revision}}")
    assert gate() == (1, [("docs/sun.md", "1"), ("docs/guide.md", "3")])

    Path("semscan.yaml").write_text(SETTINGS.format(method))
    assert semscan(*CHECK, "--update-baseline").status == 0
    assert commit().status == 0
    assert gate() == (0, [])
    semscan(*CHECK, "--update-baseline")
    assert git("status", "--porcelain") == ""

    git("mv", "docs/guide.md", "docs/manual.md")
    git("mv", "vendor/tides.txt", "vendor/sea.txt")
    git("rm", "docs/sun.md")
    moved = [OUTRO, INTRO, textwrap.fill(MOON, 60), SUN]
    page("manual.md", *moved)
    assert gate() == (0, [])
    assert "stale" not in semscan(*CHECK).out

    page("manual.md", *moved, BAY)
    last_line = len(Path("docs/manual.md").read_text().splitlines())
    assert gate() == (1, [("docs/manual.md", str(last_line))])

    page("manual.md", *moved[:-1])
    assert gate() == (0, [])
    assert "no longer found in docs/sun.md" in semscan(*CHECK).out


@pytest.mark.parametrize("broken", ["docs/broken.docx", "vendor/broken.docx"])
def test_an_unreadable_file_leaves_the_baseline_as_it_was(broken):
    semscan(*CHECK, "--update-baseline")
    before = Path("baseline.json").read_bytes()
    Path("docs/sun.md").unlink()
    Path(broken).write_bytes(b"PK\x03\x04 cut short")

    run = semscan(*CHECK, "--update-baseline")

    assert (run.status, Path("baseline.json").read_bytes()) == (2, before)
    assert "baseline.json was not updated" in run.err


def test_the_baseline_holds_from_another_working_folder(monkeypatch):
    semscan(*CHECK, "--update-baseline")
    monkeypatch.chdir("docs")
    run = semscan("check", "../vendor", ".", "-c", "../semscan.yaml", "-f", "json")
    assert (run.status, run.json["stale"]) == (0, [])


@pytest.fixture(params=[("semscan", "vendor"), ("semscan-among", "docs")], ids=lambda p: p[0])
def hook(request, tmp_path, monkeypatch):
    """Installed as docs/ci.md says, with a baseline."""
    hook, folder = request.param
    require("pre-commit")
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    hooks = tmp_path / "hooks"
    git("init", hooks)
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    git("-C", hooks, "add", ".")
    git("-C", hooks, "commit", "-m", "Publish the hooks")
    revision = git("-C", hooks, "rev-parse", "HEAD").strip()
    # `system` runs the semscan under test, where `python` would install another.
    used = {"id": hook, "args": [folder], "files": "^docs/", "language": "system"}
    repos = [{"repo": str(hooks), "rev": revision, "hooks": [used]}]
    Path(".pre-commit-config.yaml").write_text(yaml.safe_dump({"repos": repos}))
    semscan(*CHECK, "--update-baseline")
    assert program("pre-commit", "install").status == 0


def test_the_hook_passes_a_commit_without_prose(hook):
    assert commit().status == 0
    for name, content in {
        "harbour.png": (ROOT / "docs/report.png").read_bytes(),
        "chart.pdf": documents.pdf_from_operators([documents.PDF_SCAN]),
        "placeholder.md": b"",
        "conf.py": b"project = 'Harbour'\n",
        "index.rst": b".. toctree::\n\n   guide\n   sun\n",
        "contents.html": b"<nav><a href='guide.html'>Guide</a></nav>",
    }.items():
        Path("docs", name).write_bytes(content)
        run = commit()
        has_run = "Passed" in run.err or name.endswith(".png")  # pictures are not handed to it
        assert (name, run.status, has_run) == (name, 0, True), run

    Path("docs/broken.docx").write_bytes(b"PK\x03\x04 cut short")
    assert commit().status == 1


def test_the_hook_stops_a_paste(hook):
    passed = commit()
    page("about.md", OUTRO, SUN)
    stopped = commit()

    assert (passed.status, stopped.status) == (0, 1), (passed, stopped)
    assert "Passed" in passed.err
    assert "docs/about.md:3" in stopped.err


def test_actionlint_accepts_the_action_its_steps_and_the_documented_workflow():
    require("actionlint")
    shutil.copy(ROOT / "action.yml", "action.yml")
    workflows = Path(".github/workflows")
    workflows.mkdir(parents=True)
    manual = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    documented = re.search(r'title=".github/workflows/.*?"\n(.*?)```', manual, flags=re.DOTALL)[1]
    (workflows / "documented.yml").write_text(re.sub(r"\S+/semscan@\S+", "./", documented))
    # actionlint reads only the inputs of a composite action, so its steps go in a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(steps))

    assert program("actionlint") == (0, "", "")


def test_the_actions_script_annotates_fails_and_writes_sarif():
    require("bash")
    Path("docs").rename("our docs")
    Path("semscan.yaml").unlink()
    [step] = [step for step in ACTION["runs"]["steps"] if step.get("id") == "check"]
    inputs = {
        "SOURCES": "vendor/tides.txt\nvendor/vaccines.txt\n",
        "SUSPECTS": "our docs",
        "FAIL_ON": "near-copy",
        "BASELINE": "",
        "SARIF": "semscan.sarif",
        "ARGS": "--method lexical\n--exclude sun.*",
    }
    assert set(inputs) < set(step["env"])

    run = program("bash", "-eo", "pipefail", "-c", step["run"], SEMSCAN="semscan", **inputs)

    assert run.status == 1, run
    assert re.findall("::error file=(.*?),line=(.)", run.out) == [("our docs/guide.md", "3")]
    assert "our%20docs/guide.md" in Path("semscan.sarif").read_text()
