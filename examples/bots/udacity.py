"""Enters an unmodified player of Udacity's Isolation project, as exec:python3 udacity.py FOLDER.

It is the same as exec:python3 -m agon.course FOLDER, which docs/courses.md describes.
"""

from agon.course.__main__ import main

main()
