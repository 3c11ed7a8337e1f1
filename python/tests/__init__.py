"""Tests of the package. PythonPackageTest runs them, and gives them a server and matches played by the Java rules."""
