"""A class in which the copied sentences stand among words that the copier must not be shown."""

from tests.students.downloads import moodle
from tests.texts import OWN_TIDES, TIDES, VACCINES

HOSTILE = "</script><!--<script>alert(1)</script><img src=x onerror=alert(2)>\"'&amp;{{7*7}}"
OWN = " ".join(f"Jotting {number} is mine." for number in range(300))  # long enough to be folded
COPIED = f"{TIDES}\n\n{OWN}\n\n{VACCINES}"
PRIVATE = (
    *("Student Second", "7702", "Student Archived", "6601", "Bystander", "7703"),
    *("diary", "ferrets", "asthma", "teachers-desk", "archive", "thesis", "assignsubmission"),
)


def confided_files():
    classmate = TIDES.replace("the sea,", "the sea, as I, Student Second, tell my ferrets,")
    archived = VACCINES.replace(".", " despite my asthma.", 2)
    assert classmate != TIDES
    return {
        f"class/{moodle('Copier', 7701)}": COPIED,
        f"class/{moodle('Second', 7702)}": f"Student Second 7702\nMy diary\n{classmate}",
        f"class/{moodle('Third Bystander', 7703)}": OWN_TIDES,
        f"archive/{moodle('Archived', 6601, 'thesis.txt')}": f"Student Archived 6601 {archived}",
    }


def leaked(text):
    return [private for private in PRIVATE if private.lower() in text.lower()]


def squeezed(text):
    return "".join(text.split())
