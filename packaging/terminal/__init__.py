"""The bootable image of a public terminal."""
