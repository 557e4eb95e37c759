"""Yacht: its table, sheet, guide, hint, results and review."""
