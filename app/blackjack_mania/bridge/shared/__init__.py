"""What several pages use. It loads after the first frame."""
