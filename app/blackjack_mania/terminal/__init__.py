"""What an unattended touchscreen needs: its configuration, the PIN and the watchdog."""
