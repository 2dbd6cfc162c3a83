"""The open data folder, the settings in force, and a terminal's visits."""
