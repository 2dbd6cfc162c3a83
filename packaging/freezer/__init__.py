"""Turns the installed wheel into a program that needs no Python."""
