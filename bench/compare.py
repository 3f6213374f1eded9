#!/usr/bin/env python3
"""Times terrace-opt beside mlir-opt on generated inputs, and prints a Markdown table.

Whole processes are timed in turn, with default settings and output to a file. Each figure is a median.
Peak memory comes from GNU time.
"""

from __future__ import annotations

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from workloads import GENERATORS

CLEAN = ("--canonicalize", "--cse")


@dataclass(frozen=True)
class Row:
    title: str
    workload: str
    flags: tuple[str, ...] = ()
    # Rewrites may differ in their order, so only the others must give the same bytes.
    rewrites: bool = False


ROWS = [
    Row("start: a 30-op function", "tiny"),
    Row("text: 2,500 functions", "many"),
    Row("text: one function of 100,000 ops", "one"),
    Row("text: one function of 20,000 blocks", "cfg"),
    Row("text: generic form", "many", ("--mlir-print-op-generic",)),
    Row("text: with locations", "many", ("--mlir-print-debuginfo",)),
    Row("data: 100 MB of weights", "weights"),
    Row("canonicalize, cse: 2,500 functions", "many", CLEAN, rewrites=True),
    Row("canonicalize, cse: 100,000 ops", "one", CLEAN, rewrites=True),
    Row("canonicalize, cse: 20,000 blocks", "cfg", CLEAN, rewrites=True),
]


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(command[0], command, os.environ), 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return time.perf_counter() - start


def peak_mib(command: list[str]) -> float:
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def measure(row: Row, tools: list[str], args: argparse.Namespace, folder: Path) -> str:
    source, outputs = folder / "input.mlir", [folder / "ours.mlir", folder / "theirs.mlir"]
    source.write_text(GENERATORS[row.workload](random.Random(args.seed), args.scale))
    if row.flags and not row.rewrites:
        subprocess.run([tools[0], str(source), *row.flags, "-o", str(source)], check=True)
    commands = [[tool, str(source), *row.flags, "-o", str(out)] for tool, out in zip(tools, outputs, strict=True)]

    runs = args.runs * (15 if row.workload == "tiny" else 1)
    samples = [[seconds(command) for command in commands] for _ in range(runs)]
    if not row.rewrites and outputs[0].read_bytes() != outputs[1].read_bytes():
        sys.exit(f"{row.title}: the two tools print different text")
    ours, theirs = (1000 * statistics.median(times) for times in zip(*samples, strict=True))
    our_peak, their_peak = map(peak_mib, commands)
    return f"| {row.title} | {ours:.1f} | {theirs:.0f} | {theirs / ours:.1f}x | {our_peak:.0f} | {their_peak:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terrace-opt", default="target/release/terrace-opt")
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    parser.add_argument("--only", default="", help="the rows whose title contains this")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of each input")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tools = [shutil.which(tool) or sys.exit(f"no program {tool}") for tool in (args.terrace_opt, args.mlir_opt)]

    print("| Input | Terrace, ms | mlir-opt, ms | Speed-up | Terrace, MiB | mlir-opt, MiB |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for row in ROWS:
            if args.only in row.title:
                print(measure(row, tools, args, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
