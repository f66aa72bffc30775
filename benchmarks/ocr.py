"""OCR's speed and errors, as a Markdown table: python -m benchmarks.ocr

Each picture is made here from the fixtures' words and read in this process, on one core, with the
models already loaded and no cache. The photographs are simulated.
"""

import time
from hashlib import sha256

from PIL import Image
from rapidfuzz.distance import Levenshtein

from benchmarks.reading import essay
from semscan.ingest.ocr.recognition import recognise
from semscan.ingest.pages import Picture, Role
from tests import pictures

RUNS = 3


def main() -> None:
    paragraphs = essay(1)
    page = pictures.printed(*paragraphs, dpi=300)
    photograph = pictures.photographed(page)
    samples = {
        "Scan, 300 dpi": (page, True),
        "Scan, 100 dpi": (pictures.printed(*paragraphs, dpi=100), True),
        "Scan, on its side": (page.transpose(Image.Transpose.ROTATE_90), True),
        "Photograph, askew and shaded": (photograph, True),
        "The same at 1 megapixel": (
            pictures.photographed(pictures.printed(*paragraphs, dpi=100)),
            True,
        ),
        "Turned by 20°": (pictures.photographed(page, 20), True),
        "Chart": (pictures.chart(), False),
        "Photograph without text": (pictures.foliage(), False),
    }
    words = " ".join(paragraphs).split()
    print(f"| Picture | CPU time | Wrong words, of {len(words)} |\n| --- | ---: | ---: |")
    for name, (image, has_text) in samples.items():
        data, times = pictures.saved(image, "JPEG", quality=85), []
        for _ in range(RUNS):
            start = time.process_time()
            found = recognise(Picture(data, sha256(data).digest(), Role.FIGURE))
            times.append(time.process_time() - start)
        read = " ".join(line.text for line in found.lines if line.text != "1").split()
        wrong = f"{Levenshtein.distance(words, read) / len(words):.1%}" if has_text else ""
        print(f"| {name} | {min(times):.2f} s | {wrong} |")


if __name__ == "__main__":
    main()
