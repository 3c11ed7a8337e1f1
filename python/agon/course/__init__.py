"""Enters a player that was written for a course, unmodified. Each module here adapts one course's file."""
