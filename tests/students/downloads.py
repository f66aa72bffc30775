"""Files as the course platforms name and write them."""

NOTHING_TYPED = "There is no student submission text data for this assignment."
NO_COMMENTS = "There are no student comments for this assignment."


def moodle(name, number, file="essay.txt", plugin="file"):
    return f"Student {name}_{number}_assignsubmission_{plugin}/{file}"


def blackboard(user, file=None, title="Essay 1", day=12):
    return f"{title}_{user}_attempt_2026-10-{day}-09-14-02" + (f"_{file}" if file else ".txt")


def receipt(name, user, typed=NOTHING_TYPED, comments=NO_COMMENTS, file="essay.txt"):
    files = f"\tOriginal filename: {file}\n\tFilename: {blackboard(user, file)}"
    return (
        f"Name: Student {name} ({user})\nAssignment: Essay 1\n"
        "Date Submitted: Monday, October 12, 2026 9:14:02 AM EDT\nCurrent Grade: Needs Grading\n\n"
        f"Submission Field:\n{typed}\n\nComments:\n{comments}\n\n"
        f"Files:\n{files if file else 'No files were attached to this submission.'}\n"
    )
