"""Reports: their figures, which are plain JSON, and those as words, text, CSV and a page."""
