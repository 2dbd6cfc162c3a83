"""What every target starts from: the wheel, the tools and the icons."""
