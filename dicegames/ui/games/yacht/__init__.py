"""Yacht: its view, table, sheet, guide, hint, results and review."""
