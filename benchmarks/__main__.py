import os
import platform
import sys

from benchmarks import recruit, serving

print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
print("| figure | measured | target | baseline |\n| --- | --- | --- | --- |")
missed = False
for measure in (serving.start, serving.page_weight, serving.memory, recruit.turns):
    figure = measure()
    print(figure.row(), flush=True)
    missed |= not figure.met
sys.exit(missed)
