"""An offline plagiarism and text-reuse scanner."""
