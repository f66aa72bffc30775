"""Causes of failure that several readers report, each with its fix."""

DAMAGED = "damaged or cut short; ask for a new copy"
PROTECTED = "password-protected; save a copy without the password"
INSTALL_OCR = (
    "in semscan's folder, run: pip install '.[ocr]' (with uv: uv tool install --reinstall '.[ocr]')"
)
NEEDS_OCR = f"a scan or a picture of text needs OCR; {INSTALL_OCR}"
NOT_LANGUAGE = (
    "its text is words in no language, as from a wrong font map or encoding, or letters that are "
    "spaced out or run together; ask for the document as it was typed"
)
ODD_PICTURE = "a picture is damaged or of a kind that cannot be read; ask for a copy as PDF"
EMBEDDED = "a document is embedded in it and cannot be read; ask for that document itself"
