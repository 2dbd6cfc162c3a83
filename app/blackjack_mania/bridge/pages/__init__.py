"""View models of the pages that cover the table. They load after the first frame."""
