"""A teacher's tests and a submission run in two processes, so that neither can see the other.

The tests import stand-ins, which pass each call on. Only plain data is copied back, so it is always
the teacher's process that compares a result with what was expected.
"""
