"""The players' page. It is installed as the package `chouine_page`, so that a wheel carries it."""

from pathlib import Path

PAGE = Path(__file__).parent
