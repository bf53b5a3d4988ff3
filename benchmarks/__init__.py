"""The figures of docs/benchmarks.md, each beside a baseline from the same run."""
