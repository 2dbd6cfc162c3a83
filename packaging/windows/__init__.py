"""The installer, and Wine."""
