"""Makes the printer's fonts from the client's: a PDF needs whole files, each of one weight.

It needs the `lab` extra, the client's packages, and `brotli` to unpack them. npm fetches the emoji,
which the client takes from the system.
"""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).parents[1]
OUT = ROOT / "src/crenel/assets/fonts"
FONTS = {
    "YoungSerif-Regular": ("@fontsource/young-serif", "young-serif-{}-400-normal.woff2", None),
    "Figtree-Medium": ("@fontsource-variable/figtree", "figtree-{}-wght-normal.woff2", 500),
    "Figtree-Bold": ("@fontsource-variable/figtree", "figtree-{}-wght-normal.woff2", 700),
}
EMOJI = "@fontsource/noto-emoji@5.3.2"
EMOJI_FILES = {
    "NotoEmoji-Regular.woff": "package/files/noto-emoji-emoji-400-normal.woff",
    "NotoEmoji-LICENSE.txt": "package/LICENSE",
}


def fetch_emoji() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([shutil.which("npm") or "npm", "pack", EMOJI], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            for name, member in EMOJI_FILES.items():
                file = package.extractfile(member)
                assert file is not None
                (OUT / name).write_bytes(file.read())


def main() -> None:
    fetch_emoji()
    for name, (package, pattern, weight) in FONTS.items():
        source = ROOT / "web/node_modules" / package
        with tempfile.TemporaryDirectory() as folder:
            parts = []
            for subset in ("latin", "latin-ext"):
                font = TTFont(source / "files" / pattern.format(subset))
                if weight:
                    font = instantiateVariableFont(font, {"wght": weight}, updateFontNames=True)
                for table in {"GSUB", "GPOS", "GDEF", "STAT"} & set(font.keys()):
                    del font[table]
                font.flavor = None
                parts.append(f"{folder}/{subset}.ttf")
                font.save(parts[-1])
            Merger().merge(parts).save(OUT / f"{name}.ttf")
        shutil.copyfile(source / "LICENSE", OUT / f"{name.partition('-')[0]}-LICENSE.txt")


if __name__ == "__main__":
    main()
