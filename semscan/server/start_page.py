"""The page that takes the files and shows the progress."""

from semscan.rendering.wording import encoded
from semscan.server.messages import Job
from semscan.server.uploads import UploadLimits


def render(typed: Job, limits: UploadLimits) -> bytes:
    return encoded("")
