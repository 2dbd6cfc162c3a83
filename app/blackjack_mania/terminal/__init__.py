"""What an unattended touchscreen needs: its settings, the PIN, and reports to the outside."""
