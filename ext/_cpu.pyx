"""Tells which build of the kernel this processor can run."""

cdef extern from "processor.h":
    bint has_tuned_instructions()


def runs_tuned_build():
    return has_tuned_instructions()
