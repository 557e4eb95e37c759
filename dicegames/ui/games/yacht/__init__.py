"""Yacht: its view, table, sheet, guide, lesson, tutor and the screen that sets up a position."""
