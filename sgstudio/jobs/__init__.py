"""Running work in other processes, with progress and cancel. It imports only `messages`."""

from sgstudio.jobs.files import JobFile
from sgstudio.jobs.progress import Progress
from sgstudio.jobs.runner import Cancelled, Jobs
from sgstudio.jobs.worker import report_progress

__all__ = ["Cancelled", "JobFile", "Jobs", "Progress", "report_progress"]
