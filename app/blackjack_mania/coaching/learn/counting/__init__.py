"""The course's last part: Hi-Lo."""
