"""Builders that save an essay, given as paragraphs, in every format that semscan reads."""

import io
import json
import textwrap
import zipfile
from html import escape

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
COMPATIBILITY = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
OPEN_DOCUMENT = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {"fo": "xsl-fo-compatible"}.items()
    | {(name, name) for name in ("office", "text", "style", "table")}
)
LINES_PER_PAGE = 45


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def wrapped(paragraph, width=80):
    return textwrap.wrap(paragraph, width, break_on_hyphens=False)


def _joined(paragraphs):
    return "\n\n".join("\n".join(wrapped(paragraph)) for paragraph in paragraphs) + "\n"


def txt(paragraphs):
    return _joined(paragraphs).encode()


def markdown(paragraphs):
    return f"---\nlayout: essay\n---\n\n{_joined(paragraphs)}".encode()


def mdx(paragraphs):
    return f"import Essay from './essay'\n\n<Essay>\n\n{_joined(paragraphs)}\n</Essay>\n".encode()


def rst(paragraphs):
    return f".. _essay:\n\n{_joined(paragraphs)}".encode()


def html(paragraphs):
    body = "\n".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return f"<!DOCTYPE html>\n<title>Essay</title>\n<nav>Home</nav>\n{body}\n".encode()


def latex(paragraphs):
    body = _joined(paragraphs).translate({ord(c): f"\\{c}" for c in "%&$#_{}"})
    return f"\\documentclass{{article}}\n\\begin{{document}}\n{body}\\end{{document}}\n".encode()


def notebook(paragraphs):
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": _joined([p]).splitlines(keepends=True)}
        for p in paragraphs
    ]
    content = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(content, indent=1).encode()


def rtf(paragraphs):
    def escaped(character):
        if character.isascii():
            return f"\\{character}" if character in "\\{}" else character
        units = memoryview(character.encode("utf-16-le")).cast("h")
        return "".join(f"\\u{unit}?" for unit in units)

    body = "".join(f"\\pard {''.join(map(escaped, p))}\\par\n" for p in paragraphs)
    return f"{{\\rtf1\\ansi{{\\fonttbl{{\\f0 Times;}}}}\n{body}}}".encode()


def word_run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def word_paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{word_run(text)}</w:p>"


def docx_from_xml(body, **parts):
    """`parts` are further files of the word folder, such as footnotes or header1."""
    parts["document"] = f"<w:body>{body}</w:body>"
    members = {
        f"word/{name}.xml": f"<w:{name} {WORD} {COMPATIBILITY}>{xml}</w:{name}>"
        for name, xml in parts.items()
    }
    members["[Content_Types].xml"] = (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Override PartName="/word/document.xml" ContentType="application/'
        'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
    )
    members["_rels/.rels"] = (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        '<Relationship Id="r1" Target="word/document.xml" Type="http://schemas.openxmlformats.org/'
        'officeDocument/2006/relationships/officeDocument"/></Relationships>'
    )
    return zipped(members)


def docx(paragraphs):
    return docx_from_xml("".join(map(word_paragraph, paragraphs)))


def odt_from_xml(body, styles=""):
    content = (
        f"<office:document-content {OPEN_DOCUMENT}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def odt(paragraphs):
    return odt_from_xml("".join(f"<text:p>{escape(p)}</text:p>" for p in paragraphs))


def pdf_text(text, x=72, y=700, size=11, grey=0):
    """The operators that draw one line on an A4 page."""
    return f"BT {grey} g /F1 {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET\n"


def pdf_lines(lines, x=72, top=740):
    return "".join(pdf_text(line, x, top - 14 * row) for row, line in enumerate(lines) if line)


PDF_SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q\n"


def pdf_from_operators(pages):
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for operators in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F1 3 0 R >> >> >>",
            f"<< /Length {len(operators)} >>\nstream\n{operators}\nendstream",
        ]
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    )
    return (file + table + trailer).encode()


def pdf(paragraphs):
    """Only for text that Windows-1252 can hold. Pages are numbered at the foot."""
    lines = _joined(paragraphs).splitlines()
    starts = range(0, len(lines), LINES_PER_PAGE)
    return pdf_from_operators(
        [
            pdf_lines(lines[start : start + LINES_PER_PAGE]) + pdf_text(str(number), 290, 40)
            for number, start in enumerate(starts, 1)
        ]
    )


BUILDERS = {
    "txt": txt,
    "docx": docx,
    "pdf": pdf,
    "odt": odt,
    "rtf": rtf,
    "html": html,
    "md": markdown,
    "mdx": mdx,
    "rst": rst,
    "tex": latex,
    "ipynb": notebook,
}


def save_in_every_format(paragraphs, folder, stem="essay"):
    folder.mkdir(parents=True, exist_ok=True)
    paths = {extension: folder / f"{stem}.{extension}" for extension in BUILDERS}
    for extension, path in paths.items():
        path.write_bytes(BUILDERS[extension](paragraphs))
    return paths
