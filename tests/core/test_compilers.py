"""The C library under each compiler, the sanitizers and a fuzzer."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.core
HERE = Path(__file__).parent
CHECKS = "-I.", HERE / "checks.c", "-lm", "-pthread"
STRICT = "-Wall", "-Wextra", "-pedantic", "-Werror", "-ffp-contract=off"
SANITIZED = "-O1", "-g1", "-fno-sanitize-recover=all", "-ffp-contract=off"
BUILDS = {  # with each kind of vector that this processor has, and none
    "gcc": ("gcc", "-std=c11", "-O2"),
    "clang": ("clang", "-std=c11", "-O1", "-march=native"),
    "g++": ("g++", "-xc++", "-std=c++11", "-O1", "-U__SSE2__"),
}


@pytest.fixture(scope="module")
def digests(run):
    def digest(name):
        run(*BUILDS[name], *STRICT, "-c", "chouine.c", "-o", f"{name}.o")
        run(*BUILDS[name], *STRICT, "-fsyntax-only", "example.c")
        run("g++", *STRICT, "-xc", *CHECKS, "-xnone", f"{name}.o")
        return run("./a.out").stdout

    return {name: digest(name) for name in BUILDS}


def test_no_compiler_warns_and_all_give_the_same_answers(digests, run):
    for compiler in ("g++", "clang++"):
        run(compiler, "-xc++", "-std=c++20", *STRICT, "-fsyntax-only", "chouine.c")
    assert len(set(digests.values())) == 1


def test_it_needs_nothing_that_prints_exits_or_reads(digests, run):
    needed = {line.split()[-1] for line in run("nm", "--undefined-only", "gcc.o").stdout.splitlines()}
    memory = {
        "malloc",
        "calloc",
        "free",
        "mmap",
        "munmap",
        "madvise",
        "memcpy",
        "memmove",
        "memset",
        "memcmp",
        "strlen",
    }
    figures = {"exp", "expf", "log", "erfc", "sqrt", "sqrtf", "nearbyint", "lroundf"}
    assert {name for name in needed if not name.startswith("_")} <= memory | figures | {"clock_gettime"}
    offered = run("nm", "--extern-only", "--defined-only", "gcc.o").stdout.splitlines()
    assert offered and all(line.split()[-1].startswith("chouine_") for line in offered)


def test_the_cpp_class_plays_from_a_frame_loop(digests, run):
    run("g++", "-std=c++17", *STRICT, "-I.", HERE.parents[1] / "examples" / "cpp" / "app.cpp", "gcc.o")
    assert run("./a.out").stdout.count("computer") == 3


def test_two_threads_share_nothing(digests, run):
    run("clang", *SANITIZED, "-fsanitize=thread", "chouine.c", *CHECKS)
    assert run("setarch", "--addr-no-randomize", "./a.out").stdout == digests["gcc"]


def test_the_sanitizers_find_nothing_in_good_use_or_in_bad(digests, run):
    sanitizers = "-fsanitize=address,undefined"
    run("clang", *SANITIZED, f"{sanitizers},fuzzer-no-link", "-c", "chouine.c", "-o", "watched.o")
    run("clang", *SANITIZED, sanitizers, "watched.o", *CHECKS)
    assert run("./a.out").stdout == digests["gcc"]
    run("clang", *SANITIZED, f"{sanitizers},fuzzer", "-I.", HERE / "fuzz.c", "watched.o")
    assert "Done 3000 runs" in run("./a.out", "-runs=3000", "-seed=1", "-max_len=120", "-len_control=0").stderr
