"""Builders that save an essay, given as paragraphs, in every format that semscan reads."""

import io
import json
import textwrap
import zipfile
from html import escape
from itertools import zip_longest

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
OPEN_XML = "http://schemas.openxmlformats.org"
RELATIONSHIP = f"{OPEN_XML}/officeDocument/2006/relationships"
DRAWING = " ".join(
    f'xmlns:{prefix}="{name}"'
    for prefix, name in {
        "mc": f"{OPEN_XML}/markup-compatibility/2006",
        "a": f"{OPEN_XML}/drawingml/2006/main",
        "p": f"{OPEN_XML}/presentationml/2006/main",
        "r": RELATIONSHIP,
        "v": "urn:schemas-microsoft-com:vml",
        "o": "urn:schemas-microsoft-com:office:office",
        "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    }.items()
)
OPEN_DOCUMENT = 'xmlns:xlink="http://www.w3.org/1999/xlink" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {"fo": "xsl-fo-compatible", "draw": "drawing"}.items()
    | {(name, name) for name in ("office", "text", "style", "table", "presentation")}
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


def relationships(targets):
    """`targets` gives the kind and the target for each id."""
    listed = "".join(
        f'<Relationship Id="{key}" Type="{RELATIONSHIP}/{kind}" Target="{target}"/>'
        for key, (kind, target) in targets.items()
    )
    return f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships">{listed}</Relationships>'


def content_types(parts):
    listed = "".join(
        f'<Override PartName="/{name}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.{kind}+xml"/>'
        for name, kind in parts.items()
    )
    return (
        f'<Types xmlns="{OPEN_XML}/package/2006/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{listed}</Types>'
    )


def docx_from_xml(body, files=None, main="document", **parts):
    """`parts` are further XML files of the word folder, such as footnotes or header1. `files` are
    pictures and embedded documents, each with its name for an id."""
    members = {
        f"word/{name}.xml": f"<w:{name} {WORD} {DRAWING}>{xml}</w:{name}>"
        for name, xml in parts.items()
    }
    members[f"word/{main}.xml"] = (
        f"<w:document {WORD} {DRAWING}><w:body>{body}</w:body></w:document>"
    )
    members |= {f"word/{name}": data for name, data in (files or {}).items()}
    targets = {name: (name.rstrip("0123456789"), f"{name}.xml") for name in parts}
    targets |= {name: ("image", name) for name in files or {}}
    members[f"word/_rels/{main}.xml.rels"] = relationships(targets)
    members["_rels/.rels"] = relationships({"r1": ("officeDocument", f"word/{main}.xml")})
    members["[Content_Types].xml"] = content_types(
        {f"word/{main}.xml": "wordprocessingml.document.main"}
    )
    return zipped(members)


def word_picture(name):
    return f'<w:p><w:r><w:drawing><a:blip r:embed="{name}"/></w:drawing></w:r></w:p>'


def slide_shape(paragraphs, placeholder="body"):
    text = "".join(f"<a:p><a:r><a:t>{escape(p)}</a:t></a:r></a:p>" for p in paragraphs)
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="2" name=""/><p:cNvSpPr/><p:nvPr><p:ph type="{placeholder}"/>'
        f"</p:nvPr></p:nvSpPr><p:spPr/><p:txBody><a:bodyPr/>{text}</p:txBody></p:sp>"
    )


def pptx_from_xml(slides, notes=(), files=None):
    """The parts are numbered backwards, as after the slides were dragged into another order."""

    def part(root, shapes):
        return f"<p:{root} {DRAWING}><p:cSld><p:spTree>{shapes}</p:spTree></p:cSld></p:{root}>"

    names = [f"slide{len(slides) - index}.xml" for index in range(len(slides))]
    members = {f"ppt/{name}": data for name, data in (files or {}).items()}
    for name, shapes, said in zip_longest(names, slides, notes):
        members[f"ppt/slides/{name}"] = part("sld", shapes)
        targets = {file: ("image", f"../{file}") for file in files or {}}
        if said:
            members[f"ppt/notes/{name}"] = part("notes", said)
            targets["notes"] = "notesSlide", f"../notes/{name}"
        members[f"ppt/slides/_rels/{name}.rels"] = relationships(targets)
    order = "".join(f'<p:sldId id="{256 + n}" r:id="{name}"/>' for n, name in enumerate(names))
    kinds = {f"ppt/slides/{name}": "presentationml.slide" for name in names}
    return zipped(
        members
        | {
            "ppt/presentation.xml": f"<p:presentation {DRAWING}>"
            f"<p:sldIdLst>{order}</p:sldIdLst></p:presentation>",
            "ppt/_rels/presentation.xml.rels": relationships(
                {name: ("slide", f"slides/{name}") for name in names}
            ),
            "_rels/.rels": relationships({"r1": ("officeDocument", "ppt/presentation.xml")}),
            "[Content_Types].xml": content_types(
                kinds | {"ppt/presentation.xml": "presentationml.presentation.main"}
            ),
        }
    )


def pptx(paragraphs):
    return pptx_from_xml([slide_shape([paragraph]) for paragraph in paragraphs])


def epub_from_xml(chapters, files=None):
    """The manifest lists the chapters backwards, and their names need escaping."""
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="c{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>'
        for n in reversed(numbers)
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    members = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": "<container "
        'xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="book/main.opf"/></rootfiles></container>',
        "book/main.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
        f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
    }
    for number, body in enumerate(chapters):
        members[f"book/text/part {number}.xhtml"] = (
            f'<?xml version="1.0"?><html><head><title/></head><body>{body}</body></html>'
        )
    return zipped(members | (files or {}))


def epub(paragraphs):
    return epub_from_xml([f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs])


def docx(paragraphs):
    return docx_from_xml("".join(map(word_paragraph, paragraphs)))


def odt_from_xml(body, styles="", files=None, kind="text"):
    content = (
        f"<office:document-content {OPEN_DOCUMENT}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
    )
    mimetype = f"application/vnd.oasis.opendocument.{kind}"
    return zipped({"mimetype": mimetype, "content.xml": content} | (files or {}))


def odp_frame(text, kind="outline"):
    box = f"<draw:text-box><text:p>{escape(text)}</text:p></draw:text-box>"
    return f'<draw:frame presentation:class="{kind}">{box}</draw:frame>'


def odp(paragraphs):
    slides = "".join(f"<draw:page>{odp_frame(p)}</draw:page>" for p in paragraphs)
    return odt_from_xml(slides, kind="presentation")


def odt(paragraphs):
    return odt_from_xml("".join(f"<text:p>{escape(p)}</text:p>" for p in paragraphs))


def pdf_text(text, x=72, y=700, size=11, grey=0):
    """The operators that draw one line on an A4 page."""
    return f"BT {grey} g /F1 {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET\n"


def pdf_lines(lines, x=72, top=740):
    return "".join(pdf_text(line, x, top - 14 * row) for row, line in enumerate(lines) if line)


PDF_SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q\n"


def pdf_stream(data):
    digits = f"{data.hex()}>"
    return f"<< /Filter /ASCIIHexDecode /Length {len(digits)} >>\nstream\n{digits}\nendstream"


def pdf_from_operators(pages, page="", catalog="", font="", resources="", extra=()):
    """The keywords are further entries of those dictionaries. The `extra` objects follow the pages,
    so after one page the first of them has the number 6."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        f"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding {font} >>",
    ]
    for operators in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R"
            f" /Resources << /Font << /F1 3 0 R >> {resources} >> {page} >>",
            f"<< /Length {len(operators)} >>\nstream\n{operators}\nendstream",
        ]
    objects += extra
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
    "pptx": pptx,
    "odp": odp,
    "epub": epub,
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
